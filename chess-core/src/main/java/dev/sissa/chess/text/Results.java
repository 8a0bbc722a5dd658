package dev.sissa.chess.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The four results of a game, the scores of forfeits, and the ways in which people spell them. */
public final class Results {
    /** White has won. */
    public static final String WHITE_WINS = "1-0";

    /** Black has won. */
    public static final String BLACK_WINS = "0-1";

    /** The game is drawn. */
    public static final String DRAW = "1/2-1/2";

    /** The game goes on, or its result is not known. */
    public static final String UNKNOWN = "*";

    /** Both players have lost. It also spells castling, so a reader needs other evidence to take it for a score. */
    public static final String DOUBLE_FORFEIT = "0-0";

    /** What a message says of text that is no result. */
    public static final String EXPECTED = "expected 1-0, 0-1, 1/2-1/2 or *";

    private static final String POINTS = "(1/2|[01½])";
    private static final String GAP = "[" + Blanks.CLASS + "&&[^\\r\\n]]?";

    /** Two players' points, such as {@code 1:0} or {@code ½ - ½}. It also matches {@code 1-1}, which is no result. */
    public static final Pattern SCORE = Pattern.compile(POINTS + GAP + "[" + Dashes.CLASS + ":]" + GAP + POINTS);

    private Results() {}

    /** The result as PGN's export format writes it, or null if the text is none of the four. */
    public static @Nullable String standardSpelling(String text) {
        String result = standardOrNull(text);
        return result != null ? result : standardOrNull(plain(text));
    }

    /** As {@link #standardSpelling}, but a double forfeit is a result too. */
    public static @Nullable String anySpelling(String text) {
        return plain(text).equals(DOUBLE_FORFEIT) ? DOUBLE_FORFEIT : standardSpelling(text);
    }

    /**
     * The score of a game in which less than a whole point was given, as {@code 0-0}, {@code 1/2-0} or {@code 0-1/2};
     * null if the text is none of these.
     */
    public static @Nullable String forfeitSpelling(String text) {
        String score = plain(text);
        return score.equals(DOUBLE_FORFEIT) || score.equals("1/2-0") || score.equals("0-1/2") ? score : null;
    }

    /** What a Result tag may hold: one of the four results or the score of a forfeit. It is null for any other text. */
    public static @Nullable String recordedSpelling(String text) {
        String result = standardSpelling(text);
        return result != null ? result : forfeitSpelling(text);
    }

    private static @Nullable String standardOrNull(String text) {
        return switch (text) {
            case WHITE_WINS -> WHITE_WINS;
            case BLACK_WINS -> BLACK_WINS;
            case DRAW, "1/2", "½" -> DRAW;
            case UNKNOWN -> UNKNOWN;
            default -> null;
        };
    }

    private static String plain(String text) {
        String stripped = Blanks.strip(text);
        Matcher score = SCORE.matcher(stripped);
        return score.matches() ? (score.group(1) + "-" + score.group(2)).replace("½", "1/2") : stripped;
    }
}
