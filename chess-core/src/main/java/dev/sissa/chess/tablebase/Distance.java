package dev.sissa.chess.tablebase;

import dev.sissa.chess.internal.DrawCounts;

/**
 * The plies up to and including the next capture, pawn move or mate. A rounded distance of n means n or n + 1, so it
 * sorts after an exact n. The minimum or maximum of several is then rounded exactly when its true value is uncertain.
 *
 * @param rounded whether the truth may be one ply more
 */
record Distance(int plies, boolean rounded) implements Comparable<Distance> {
    /** The plies that the fifty-move rule allows. */
    static final int LIMIT = DrawCounts.FIFTY_MOVES_IN_PLIES;

    static final Distance NONE = new Distance(0, false);
    static final Distance ONE_PLY = new Distance(1, false);

    private static final Distance PAST_THE_LIMIT = new Distance(LIMIT + 1, false);

    /** The least distance of a result other than a draw, which is also what a zeroing move with that result costs. */
    static Distance least(int result) {
        return Math.abs(result) == WdlProbe.WIN ? ONE_PLY : PAST_THE_LIMIT;
    }

    Distance plusOnePly() {
        return new Distance(plies + 1, rounded);
    }

    @Override
    public int compareTo(Distance other) {
        return plies == other.plies ? Boolean.compare(rounded, other.rounded) : Integer.compare(plies, other.plies);
    }
}
