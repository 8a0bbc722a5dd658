package dev.sissa.chess.internal;

/** A move in 15 bits: from, to and promotion. Castling has the one spelling that {@link Castling#target} gives. */
public final class MoveCode {
    public static final int NO_PROMOTION = 0;
    public static final int KNIGHT = 1;
    public static final int BISHOP = 2;
    public static final int ROOK = 3;
    public static final int QUEEN = 4;

    /** Every code is below this. */
    public static final int LIMIT = (QUEEN + 1) << 12;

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

    /** The same move on a board turned top to bottom. */
    public static int flip(int move) {
        return move ^ of(Bitboards.FLIP, Bitboards.FLIP);
    }
}
