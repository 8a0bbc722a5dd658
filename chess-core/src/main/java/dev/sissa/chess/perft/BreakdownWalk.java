package dev.sissa.chess.perft;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Threats;

/** Plays every leaf and sorts it. Each leaf takes a step of its own, so no counter can overflow in a lifetime. */
final class BreakdownWalk {
    private final short[][] movesAtDepth;
    private long leaves;
    private long captures;
    private long enPassant;
    private long castles;
    private long promotions;
    private long checks;
    private long checkmates;

    private BreakdownWalk(int depth) {
        movesAtDepth = new short[depth + 1][MoveLister.MAX_MOVES];
    }

    static PerftBreakdown of(Board board, int depth) {
        if (depth == 0) {
            return new PerftBreakdown(1, 0, 0, 0, 0, 0, 0);
        }
        BreakdownWalk walk = new BreakdownWalk(depth);
        walk.descend(board, depth);
        return new PerftBreakdown(
                walk.leaves,
                walk.captures,
                walk.enPassant,
                walk.castles,
                walk.promotions,
                walk.checks,
                walk.checkmates);
    }

    private void descend(Board board, int depth) {
        Workers.stopIfInterrupted(Thread.currentThread());
        short[] moves = movesAtDepth[depth];
        int end = MoveLister.list(board, moves, 0);
        for (int i = 0; i < end; i++) {
            if (depth == 1) {
                sort(board, moves[i]);
            } else {
                descend(board.play(moves[i]), depth - 1);
            }
        }
    }

    private void sort(Board board, int move) {
        leaves++;
        captures += board.isCapture(move) ? 1 : 0;
        enPassant += board.isEnPassant(move) ? 1 : 0;
        castles += board.isCastling(move) ? 1 : 0;
        promotions += MoveCode.promotion(move) == MoveCode.NO_PROMOTION ? 0 : 1;
        Board leaf = board.play(move);
        if (Threats.isCheck(leaf)) {
            checks++;
            checkmates += MoveCounter.hasMove(leaf) ? 0 : 1;
        }
    }
}
