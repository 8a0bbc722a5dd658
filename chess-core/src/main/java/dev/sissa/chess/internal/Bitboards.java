package dev.sissa.chess.internal;

/** Named sets of squares, and the bit tricks that work on any set. */
public final class Bitboards {
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = FILE_A << 7;
    public static final long RANK_1 = 0xFFL;
    public static final long RANK_2 = RANK_1 << 8;
    public static final long RANK_3 = RANK_1 << 16;
    public static final long RANK_6 = RANK_1 << 40;
    public static final long RANK_7 = RANK_1 << 48;
    public static final long RANK_8 = RANK_1 << 56;
    public static final long LIGHT_SQUARES = 0x55AA55AA55AA55AAL;
    public static final long ALL = -1L;

    /** What a square is xor-ed with to turn the board top to bottom. */
    public static final int FLIP = 56;

    private Bitboards() {}

    public static long bit(int square) {
        return 1L << square;
    }

    public static boolean contains(long squares, int square) {
        return (squares & bit(square)) != 0;
    }

    /** Every square if the set holds this one, else none: a test without a branch to mispredict. */
    public static long allIfContains(long squares, int square) {
        return -(squares >>> square & 1);
    }

    /** Every square if the set has any, else none. A number or its negation has the sign bit set, unless it is 0. */
    public static long allIfAny(long squares) {
        return (squares | -squares) >> 63;
    }

    /** The lowest square of a set that is not empty. */
    public static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }

    public static long withoutFirst(long squares) {
        return squares & (squares - 1);
    }

    public static boolean hasSeveral(long squares) {
        return withoutFirst(squares) != 0;
    }

    /** The light squares if the set holds one of them, else the dark ones. */
    public static long colourOf(long squares) {
        return (squares & LIGHT_SQUARES) != 0 ? LIGHT_SQUARES : ~LIGHT_SQUARES;
    }

    /** Turns the board top to bottom: a rank is a byte. */
    public static long flip(long squares) {
        return Long.reverseBytes(squares);
    }

    public static long up(long squares) {
        return squares << 8;
    }

    public static long down(long squares) {
        return squares >>> 8;
    }

    public static long upLeft(long squares) {
        return (squares & ~FILE_A) << 7;
    }

    public static long upRight(long squares) {
        return (squares & ~FILE_H) << 9;
    }

    public static long downLeft(long squares) {
        return (squares & ~FILE_A) >>> 9;
    }

    public static long downRight(long squares) {
        return (squares & ~FILE_H) >>> 7;
    }

    /** The squares to the left and right of the given ones. */
    public static long beside(long squares) {
        return (squares & ~FILE_A) >>> 1 | (squares & ~FILE_H) << 1;
    }
}
