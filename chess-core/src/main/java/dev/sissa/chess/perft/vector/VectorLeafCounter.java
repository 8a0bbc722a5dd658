package dev.sissa.chess.perft.vector;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.perft.leaves.LeafCounter;

/** Gathers the children of many boards into a batch, and counts their moves a vector at a time. */
public final class VectorLeafCounter implements LeafCounter {
    private final Batch batch = new Batch();
    private final BatchThreats threats = new BatchThreats(batch);
    private final BatchCounter counter = new BatchCounter(batch, threats);
    private final PendingCastlings castlings = new PendingCastlings();
    private final LaneMoves moves = new LaneMoves();
    private long total;

    public VectorLeafCounter() {}

    /** How many boards one vector holds. */
    public static int width() {
        return Lanes.WIDTH;
    }

    @Override
    public void add(Board board) {
        int start = batch.size;
        Board before = board.pass();
        moves.sort(board, before);
        total += moves.idle == 0 ? 0 : moves.idle * MoveCounter.count(before);
        for (int i = 0; i < moves.special.size(); i++) {
            addChild(board.play(moves.special.get(i)));
        }
        batch.addAfter(before, moves.plain, moves.plainCount);
        castlings.add(before, start, batch.size);
        if (batch.size >= Batch.FULL) {
            countBatch();
        }
    }

    private void addChild(Board child) {
        batch.add(child);
        total += Long.bitCount(EnPassant.capturers(child, child.ourKing()));
    }

    private void countBatch() {
        batch.padLastVector();
        threats.find();
        total += counter.count() + castlings.drain(batch, threats);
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
