package dev.sissa.chess.perft.leaves;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCounter;

/** Counts leaves one board at a time. */
public final class ScalarLeafCounter implements LeafCounter {
    private final ReplyCounter replies = new ReplyCounter();
    private long total;

    @Override
    public void add(Board board) {
        int leaves = replies.count(board, board.pass());
        for (int i = 0; i < replies.unsettled(); i++) {
            leaves += MoveCounter.count(board.play(replies.unsettledMove(i)));
        }
        total += leaves;
    }

    @Override
    public long drain() {
        long drained = total;
        total = 0;
        return drained;
    }
}
