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

    public static @Nullable Score parse(String text) {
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
