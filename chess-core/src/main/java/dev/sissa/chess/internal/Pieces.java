package dev.sissa.chess.internal;

import java.util.Arrays;

/** Sides and pieces as numbers, which are the ordinals of the public enums. {@link MoveCode} names the types. */
public final class Pieces {
    public static final int WHITE = 0;
    public static final int BLACK = 1;
    public static final int TYPES = 6;

    /** The number after the last piece's, for an empty square. */
    public static final int NONE = 2 * TYPES;

    /** Each piece's letter in FEN. */
    public static final String LETTERS = "PNBRQKpnbrqk";

    // The kinds: which of a board's four sets of types hold a square. A king is in none.
    static final int PAWN_KIND = 1;
    static final int KNIGHT_KIND = 2;
    static final int DIAGONAL_KIND = 4;
    static final int STRAIGHT_KIND = 8;
    static final int KINDS = 16;

    /** The kind of each type, in four bits from the pawn's up. It is no array, so that the JIT can fold it for a constant type. */
    private static final int KIND_OF_EACH_TYPE = PAWN_KIND
            | KNIGHT_KIND << 4
            | DIAGONAL_KIND << 8
            | STRAIGHT_KIND << 12
            | (DIAGONAL_KIND | STRAIGHT_KIND) << 16;

    /** By a kind, plus 16 for White or 32 for Black. */
    private static final byte[] BY_KIND = new byte[4 * KINDS];

    static {
        Arrays.fill(BY_KIND, (byte) NONE);
        for (int type = 0; type < TYPES; type++) {
            BY_KIND[KINDS + kindOf(type)] = (byte) of(WHITE, type);
            BY_KIND[2 * KINDS + kindOf(type)] = (byte) of(BLACK, type);
        }
    }

    private Pieces() {}

    public static int of(int side, int type) {
        return side * TYPES + type;
    }

    public static int side(int piece) {
        return piece / TYPES;
    }

    public static int type(int piece) {
        return piece % TYPES;
    }

    public static int opponent(int side) {
        return side ^ 1;
    }

    /** Gathers a square's bit from each set. Nothing predicts a piece's type, so no branch may ask for it. */
    static int kindAt(int square, long pawns, long knights, long diagonalSliders, long straightSliders) {
        return (int) ((pawns >>> square & 1)
                + 2 * (knights >>> square & 1)
                + 4 * ((diagonalSliders >>> square & 1) + 2 * (straightSliders >>> square & 1)));
    }

    /** The piece of a kind on a square, or {@link #NONE} if neither side stands there. */
    static int at(int square, int kind, long white, long black) {
        int side = (int) ((white >>> square & 1) + 2 * (black >>> square & 1));
        return BY_KIND[(KINDS * side + kind) & (BY_KIND.length - 1)];
    }

    static int kindOf(int type) {
        return KIND_OF_EACH_TYPE >>> (4 * type) & (KINDS - 1);
    }

    /** The type of piece of a kind. */
    static int typeOf(int kind) {
        return BY_KIND[(KINDS + kind) & (BY_KIND.length - 1)];
    }

    /** The pieces of a type, given a board's sets. */
    static long ofType(int type, long occupied, long pawns, long knights, long diagonalSliders, long straightSliders) {
        return switch (type) {
            case MoveCode.PAWN -> pawns;
            case MoveCode.KNIGHT -> knights;
            case MoveCode.BISHOP -> diagonalSliders & ~straightSliders;
            case MoveCode.ROOK -> straightSliders & ~diagonalSliders;
            case MoveCode.QUEEN -> diagonalSliders & straightSliders;
            default -> occupied & ~(pawns | knights | diagonalSliders | straightSliders);
        };
    }
}
