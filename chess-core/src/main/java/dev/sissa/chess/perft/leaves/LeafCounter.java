package dev.sissa.chess.perft.leaves;

import dev.sissa.chess.internal.Board;

/**
 * Counts the last two plies of a perft, where nearly all of its time goes. A counter may put work off until the total is
 * asked for. It belongs to one thread.
 */
public interface LeafCounter {
    /** Adds the leaves that lie two plies below a board. */
    void add(Board board);

    /** Returns the total, and starts again from zero. */
    long drain();
}
