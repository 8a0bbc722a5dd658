package dev.sissa.chess.internal;

/** Counts leaves one board at a time. */
public final class ScalarLeafCounter implements LeafCounter {
    private final short[] moves = new short[MoveLister.MAX_MOVES];
    private long total;

    @Override
    public void add(Board board) {
        int end = MoveLister.list(board, moves, 0);
        int leaves = 0;
        for (int i = 0; i < end; i++) {
            leaves += MoveCounter.count(board.play(moves[i]));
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
