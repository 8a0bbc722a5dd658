package dev.sissa.chess.perft;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveTally;

/** Counts the moves of each board as it comes. */
final class ScalarTally implements MoveTally {
    private long total;

    @Override
    public void add(Board board) {
        total += MoveCounter.count(board);
    }

    @Override
    public long drain() {
        long drained = total;
        total = 0;
        return drained;
    }
}
