package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Board;

/** For a winner who has a queen or rook, or might get one: promote, take the defenders, and mate at the edge. */
final class MajorPieceHeuristic extends MateHeuristic {
    private static final int PER_FLIGHT = 6;
    private static final int PER_STEP_BETWEEN_KINGS = 2;
    private static final int PER_STEP_TO_EDGE = 3;
    private static final int PER_DEFENDER = 2;
    private static final int PER_STEP_OF_HEAVY_PIECE = 2;
    private static final int NO_PIECE = 4;
    private static final int NO_QUEEN = 6;
    private static final int NO_HEAVY_PIECE = 24;
    private static final int PER_STEP_TO_PROMOTION = 8;
    private static final int PER_OBSTACLE = 4;
    private static final int NO_PAWN = 155;

    MajorPieceHeuristic(Reachability reach) {
        super(reach);
    }

    @Override
    int of(Board board) {
        int king = board.ourKing();
        int rank = king / 8;
        int file = king % 8;
        int stepsToEdge = Math.min(Math.min(rank, 7 - rank), Math.min(file, 7 - file));
        int stepsToWinnersHome = 7 - rank;
        long mobilePieces = mobilePieces(board);
        return PER_FLIGHT * flights(board, king)
                + PER_STEP_BETWEEN_KINGS * distance(king, board.theirKing())
                + PER_STEP_TO_EDGE * stepsToEdge
                + stepsToWinnersHome
                + PER_DEFENDER * bitCount(mobilePieces & board.us)
                + attack(board, mobilePieces & board.them, king);
    }

    private int attack(Board board, long attackers, int king) {
        int meanDistance = attackers == 0 ? NO_PIECE : totalDistance(attackers, king) / bitCount(attackers);
        long heavy = attackers & board.straightSliders;
        if (heavy == 0) {
            return meanDistance + NO_HEAVY_PIECE + easiestPromotion(board);
        }
        return meanDistance
                + PER_STEP_OF_HEAVY_PIECE * leastDistance(heavy, king)
                + ((heavy & board.queens()) == 0 ? NO_QUEEN : 0);
    }

    private int easiestPromotion(Board board) {
        int easiest = NO_PAWN;
        for (long rest = board.them & mobilePawns(board); rest != 0; rest = withoutFirst(rest)) {
            long path = PieceKind.DOWN_PAWN.fileAhead(Long.lowestOneBit(rest));
            // A pawn in the way counts twice, since it cannot step aside.
            int obstacles = bitCount(path & board.occupied()) + bitCount(path & board.pawns);
            easiest = Math.min(easiest, PER_STEP_TO_PROMOTION * bitCount(path) + PER_OBSTACLE * obstacles);
        }
        return easiest;
    }
}
