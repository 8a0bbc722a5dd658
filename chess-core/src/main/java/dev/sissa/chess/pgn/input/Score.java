package dev.sissa.chess.pgn.input;

import dev.sissa.chess.Color;
import dev.sissa.chess.text.Dashes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The argument of {@code %eval}.
 *
 * @param value moves to mate, or else centipawns
 * @param sign the player whom a written sign favours, or null; only this can say who won at {@code #0}
 * @param depth the depth of the search, or {@link #NO_DEPTH}
 */
public record Score(boolean mate, int value, @Nullable Color sign, int depth) {
    public static final int NO_DEPTH = -1;
    public static final int DEEPEST = 999_999_999;

    private static final Pattern FORM = Pattern.compile(
            "(?<outer>[+-])?(?<mate> ?[#M] ?(?<inner>[+-])?)?(?<number>\\d{1,10}(?<fraction>\\.\\d{1,20})?)(?: ?[,/] ?0*(?<depth>\\d{1,9}))?");

    /** ChessBase writes a mate in n moves as this, less n. */
    private static final int MATE_IN_CENTIPAWNS = 32_767;

    private static final int LONGEST_MATE = 767;

    /** The centipawns of so many digits of pawns fit an int. */
    private static final int LONGEST_USUAL_PAWNS = 6;

    /** A quick test of whether a text may hold a mate on the board, in any of the spellings. */
    public static boolean mayHoldAMate(String text) {
        return text.indexOf('#') >= 0 || text.indexOf('M') >= 0 || text.contains("" + MATE_IN_CENTIPAWNS);
    }

    public static @Nullable Score parse(String text) {
        Score usual = parsePawns(text);
        return usual != null ? usual : parseAny(text);
    }

    /** Servers write pawns with one or two decimals, which this reads ten times as fast. It gives null for anything else. */
    private static @Nullable Score parsePawns(String text) {
        boolean negative = text.startsWith("-");
        int first = negative ? 1 : 0;
        int point = text.indexOf('.');
        int decimals = text.length() - point - 1;
        if (point <= first || point > LONGEST_USUAL_PAWNS || decimals < 1 || decimals > 2) {
            return null;
        }
        int size = 0;
        for (int i = first; i < text.length(); i++) {
            if (WordLexer.isDigit(text.charAt(i))) {
                size = 10 * size + text.charAt(i) - '0';
            } else if (i != point) {
                return null;
            }
        }
        int centipawns = decimals == 1 ? 10 * size : size;
        return new Score(false, negative ? -centipawns : centipawns, negative ? Color.BLACK : null, NO_DEPTH);
    }

    private static @Nullable Score parseAny(String text) {
        Matcher form = FORM.matcher(Dashes.plain(text));
        if (!form.matches()) {
            return null;
        }
        boolean mate = form.group("mate") != null;
        boolean whole = form.group("fraction") == null;
        int depth = form.group("depth") == null ? NO_DEPTH : Integer.parseInt(form.group("depth"));
        // ChessBase writes a whole number of centipawns and a depth, where others write pawns.
        boolean inPawns = !mate && !(whole && depth != NO_DEPTH);
        long size = new BigDecimal(form.group("number"))
                .movePointRight(inPawns ? 2 : 0)
                .setScale(0, RoundingMode.HALF_UP)
                .longValue();
        if (!mate && !inPawns && size <= MATE_IN_CENTIPAWNS && size >= MATE_IN_CENTIPAWNS - LONGEST_MATE) {
            mate = true;
            size = MATE_IN_CENTIPAWNS - size;
        }
        String signs = Objects.toString(form.group("outer"), "") + Objects.toString(form.group("inner"), "");
        Color sign = signs.isEmpty() ? null : signs.contains("-") ? Color.BLACK : Color.WHITE;
        long value = sign == Color.BLACK ? -size : size;
        return value != (int) value || (mate && !whole) ? null : new Score(mate, (int) value, sign, depth);
    }

    public String format() {
        String signOfZero = value != 0 || sign == null ? "" : sign == Color.WHITE ? "+" : "-";
        return (mate ? "#" + signOfZero + value : BigDecimal.valueOf(value, 2).toPlainString())
                + (depth == NO_DEPTH ? "" : "," + depth);
    }
}
