package dev.sissa.chess.internal;

/**
 * A move in 15 bits: from, to and promotion. Castling has the one spelling that {@link Castling#target} gives. A drop has
 * {@link #DROP} in place of a promotion, and its piece in place of the from-square's file, which no flip changes.
 */
public final class MoveCode {
    public static final int NO_PROMOTION = 0;
    public static final int PAWN = 0;
    public static final int KNIGHT = 1;
    public static final int BISHOP = 2;
    public static final int ROOK = 3;
    public static final int QUEEN = 4;
    public static final int KING = 5;
    public static final int DROP = 6;

    /** Every code is below this. */
    public static final int LIMIT = (DROP + 1) << 12;

    private MoveCode() {}

    public static int of(int from, int to) {
        return from | to << 6;
    }

    public static int of(int from, int to, int promotion) {
        return of(from, to) | promotion << 12;
    }

    public static int from(int move) {
        return move & 63;
    }

    public static int to(int move) {
        return move >>> 6 & 63;
    }

    public static int promotion(int move) {
        return move >>> 12;
    }

    public static int drop(int piece, int to) {
        return of(piece, to, DROP);
    }

    public static boolean isDrop(int move) {
        return promotion(move) == DROP;
    }

    /** The from-square of a move, or the square of a drop. */
    public static int origin(int move) {
        return isDrop(move) ? to(move) : from(move);
    }

    public static int droppedPiece(int drop) {
        return drop & 7;
    }

    /** The same move on a board turned top to bottom. */
    public static int flip(int move) {
        return move ^ of(Bitboards.FLIP, Bitboards.FLIP);
    }
}
