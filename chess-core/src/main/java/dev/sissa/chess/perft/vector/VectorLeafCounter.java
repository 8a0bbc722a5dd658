package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.down;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.perft.leaves.LeafCounter;
import dev.sissa.chess.perft.leaves.ReplyCounter;

/** Gathers the children of many boards into a batch, and counts their moves a vector at a time. */
public final class VectorLeafCounter implements LeafCounter {
    private final Batch batch = new Batch();
    private final BatchThreats threats = new BatchThreats(batch);
    private final BatchCounter counter = new BatchCounter(batch, threats);
    private final PendingCastlings castlings = new PendingCastlings();
    private final ReplyCounter replies = new ReplyCounter();
    private final long[] plainMoves = new long[MoveLister.MAX_MOVES + Lanes.WIDTH];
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
        total += replies.count(board, before);
        long special = specialMovers(board);
        int plain = 0;
        for (int i = 0; i < replies.unsettled(); i++) {
            int move = replies.unsettledMove(i);
            if ((special >>> MoveCode.from(move) & 1) == 0) {
                plainMoves[plain++] = move;
            } else {
                addChild(board.play(move));
            }
        }
        batch.addAfter(before, plainMoves, plain);
        castlings.add(before, start, batch.size);
        if (batch.size >= Batch.FULL) {
            countBatch();
        }
    }

    /** The pieces that might promote, castle, capture en passant or allow that capture: lanes cannot play these. */
    private static long specialMovers(Board board) {
        long passers = RANK_2 & down(Attacks.ofTheirPawns(board.pawns & board.them));
        long capturers = Attacks.ofTheirPawns(board.enPassant());
        return (board.pawns & (RANK_7 | passers | capturers)) | (board.ourCastlingRooks() == 0 ? 0 : board.kings());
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
