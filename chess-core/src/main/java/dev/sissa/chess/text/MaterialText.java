package dev.sissa.chess.text;

import java.util.function.IntUnaryOperator;

/** Reads and writes material as in {@code KRPvKR}. Pieces are numbered from White's pawn to Black's king. */
public final class MaterialText {
    private static final String LETTERS = "PNBRQK";
    private static final int TYPES = LETTERS.length();

    private MaterialText() {}

    public static String format(IntUnaryOperator countOfPiece) {
        return side(countOfPiece, 0) + "v" + side(countOfPiece, TYPES);
    }

    private static String side(IntUnaryOperator countOfPiece, int pawn) {
        StringBuilder letters = new StringBuilder();
        for (int type = TYPES - 1; type >= 0; type--) {
            letters.append(LETTERS.substring(type, type + 1).repeat(countOfPiece.applyAsInt(pawn + type)));
        }
        return letters.toString();
    }

    /** Returns the count of each piece. Case, order and blanks do not matter, and {@code vs} may stand for {@code v}. */
    public static int[] parse(String text, int mostOfOnePiece, Word.Errors errors) {
        Word all = new Word(text, "material", 0, text.length(), errors);
        int[] counts = new int[2 * TYPES];
        int pawn = 0;
        for (int i = Blanks.skip(text, 0); i < text.length(); i = Blanks.skip(text, i + 1)) {
            int type = "pnbrqk".indexOf(all.lowerAt(i));
            if (all.lowerAt(i) == 'v' && pawn == 0) {
                pawn = TYPES;
                i += all.lowerAt(i + 1) == 's' ? 1 : 0;
            } else if (type < 0) {
                throw all.error(i, "expected a piece: K, Q, R, B, N or P");
            } else if (++counts[pawn + type] > mostOfOnePiece) {
                throw all.error(i, "a side cannot have more than " + mostOfOnePiece + " pieces of one kind");
            }
        }
        if (pawn == 0) {
            throw all.error(text.length(), "expected a v between the two sides, as in KRPvKR");
        }
        return counts;
    }
}
