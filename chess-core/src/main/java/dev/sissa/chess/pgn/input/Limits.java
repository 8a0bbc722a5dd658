package dev.sissa.chess.pgn.input;

import java.util.Locale;

/**
 * What a game may hold.
 *
 * @param factor what the limits on a whole game are multiplied by
 */
public record Limits(int factor) {
    public static final Limits USUAL = new Limits(1);

    // No factor changes these.
    public static final int TEXT = 1 << 20;
    public static final int WORD = 255;
    public static final int NAG = 255;
    public static final String TOO_LONG = "the text is longer than the limit of 1 MB (1,048,576 characters)";

    /** A game's text is held in one string, of two bytes a character at worst. */
    private static final int LARGEST = 1_000_000_000;

    public int depth() {
        return scaled(1_000);
    }

    public int moves() {
        return scaled(1_000_000);
    }

    /** Tags, comments, NAGs and variations together. */
    public int annotations() {
        return scaled(500_000);
    }

    public int characters() {
        return scaled(16_000_000);
    }

    private int scaled(int usual) {
        return (int) Math.min((long) usual * factor, LARGEST);
    }

    public String tooDeep() {
        return String.format(Locale.ROOT, "variations are nested beyond the limit of %,d levels", depth());
    }

    public String tooManyMoves() {
        return tooLong(moves(), "moves");
    }

    public String tooManyAnnotations() {
        return tooLong(annotations(), "tags, comments, NAGs and variations");
    }

    public String tooManyCharacters() {
        return tooLong(characters(), "characters");
    }

    private static String tooLong(int limit, String unit) {
        return String.format(Locale.ROOT, "the game is longer than the limit of %,d %s", limit, unit);
    }

    /** The error of a reader that has met one of these limits. */
    public static Problem passed(Location location, String token, String limit) {
        return new Problem(ProblemKind.LIMIT, location, token, limit).advising("PgnOptions.withLimitFactor raises it");
    }
}
