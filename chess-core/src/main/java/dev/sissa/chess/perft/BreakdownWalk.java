package dev.sissa.chess.perft;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;

/** Plays every leaf and counts it by kind. The counters rise by one at a time, so they cannot overflow in practice. */
final class BreakdownWalk {
    private long leaves;
    private long captures;
    private long enPassant;
    private long castles;
    private long promotions;
    private long checks;
    private long checkmates;

    private BreakdownWalk() {}

    static PerftBreakdown of(Position position, int depth) {
        if (depth == 0) {
            return new PerftBreakdown(1, 0, 0, 0, 0, 0, 0);
        }
        BreakdownWalk walk = new BreakdownWalk();
        walk.descend(position, depth);
        return new PerftBreakdown(
                walk.leaves,
                walk.captures,
                walk.enPassant,
                walk.castles,
                walk.promotions,
                walk.checks,
                walk.checkmates);
    }

    private void descend(Position position, int depth) {
        Workers.stopIfInterrupted(Thread.currentThread());
        for (Move move : position.legalMoves()) {
            if (depth == 1) {
                sort(position, move);
            } else {
                descend(position.apply(move), depth - 1);
            }
        }
    }

    private void sort(Position position, Move move) {
        leaves++;
        captures += position.isCapture(move) ? 1 : 0;
        enPassant += position.isEnPassant(move) ? 1 : 0;
        castles += position.isCastling(move) ? 1 : 0;
        promotions += move.promotion().isPresent() ? 1 : 0;
        Position leaf = position.apply(move);
        if (leaf.isCheck()) {
            checks++;
            checkmates += leaf.isCheckmate() ? 1 : 0;
        }
    }
}
