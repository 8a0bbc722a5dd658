package dev.sissa.chess.perft.vector;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MoveTally;

/** Gathers boards into a batch, and counts their moves a vector at a time. */
public final class VectorTally implements MoveTally {
    private final Batch batch = new Batch();
    private final BatchThreats threats = new BatchThreats(batch);
    private final BatchCounter counter = new BatchCounter(batch, threats);
    private long total;

    public VectorTally() {}

    /** How many boards one vector holds. */
    public static int width() {
        return Lanes.WIDTH;
    }

    @Override
    public void add(Board board) {
        batch.add(board);
        total += Long.bitCount(EnPassant.capturers(board, board.ourKing()));
        if (batch.size == Batch.FULL) {
            countBatch();
        }
    }

    private void countBatch() {
        batch.padLastVector();
        threats.find();
        total += counter.count();
        batch.clear();
    }

    @Override
    public long drain() {
        countBatch();
        long drained = total;
        total = 0;
        return drained;
    }
}
