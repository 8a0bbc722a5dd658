package dev.sissa.chess.tablebase;

import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

/** The combinatorial number system, which numbers the sets of squares that identical pieces can stand on. */
final class Combinations {
    private static final int LARGEST_SET = MaterialKey.MOST_MEN - 2;
    private static final int ROW = 64;
    private static final int[] BINOMIALS = new int[(LARGEST_SET + 1) * ROW];

    static {
        for (int n = 0; n < ROW; n++) {
            BINOMIALS[n] = 1;
            for (int k = 1; k <= Math.min(n, LARGEST_SET); k++) {
                BINOMIALS[k * ROW + n] = count(n - 1, k - 1) + count(n - 1, k);
            }
        }
    }

    private Combinations() {}

    /** The number of ways to choose k of n. */
    static int count(int n, int k) {
        return BINOMIALS[k * ROW + n];
    }

    /** The number of a set among the sets of its size that avoid the taken places. */
    static int number(long set, long taken) {
        int number = 0;
        int chosen = 0;
        for (long rest = set; rest != 0; rest = withoutFirst(rest)) {
            number += count(reduced(first(rest), taken), ++chosen);
        }
        return number;
    }

    /** A place, less one for each taken place below it. */
    static int reduced(int place, long taken) {
        return place - bitCount(taken & (1L << place) - 1);
    }
}
