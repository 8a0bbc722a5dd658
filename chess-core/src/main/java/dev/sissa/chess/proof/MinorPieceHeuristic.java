package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.LIGHT_SQUARES;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;

/**
 * For a winner who must mate with minor pieces or pawns: the loser's king walks to the tightest corner in which a mate
 * fits, and its own pieces hem it in.
 */
final class MinorPieceHeuristic extends MateHeuristic {
    private static final int PER_FLIGHT = 4;
    private static final int PER_STEP_TO_CORNER = 6;
    private static final int PER_STEP_BETWEEN_KINGS = 3;
    private static final int PER_STEP_OF_NEAREST_BLOCKER = 3;
    private static final int PER_USELESS_BLOCKER = 8;
    private static final int PER_STEP_TO_PROMOTION = 3;

    private final int[] stepsToCorner = new int[64];

    MinorPieceHeuristic(Board root, Reachability reach) {
        super(reach);
        long unvisited = reach.us().king.squares;
        long corners = corners(reach, uselessBlockers(root));
        long ring = corners != 0 ? corners : corners(reach, 0);
        for (int steps = 0; ring != 0; steps++) {
            for (long rest = ring; rest != 0; rest = withoutFirst(rest)) {
                stepsToCorner[first(rest)] = steps;
            }
            unvisited &= ~ring;
            ring = Attacks.ofKings(ring) & unvisited;
        }
    }

    /** Of the squares on which a mate fits, those with the fewest flights to take away. */
    private static long corners(Reachability reach, long excluded) {
        long corners = 0;
        int fewest = Integer.MAX_VALUE;
        for (long rest = reach.us().king.squares; rest != 0; rest = withoutFirst(rest)) {
            MatingNet fit = new MatingNet(reach.them(), reach.us(), first(rest));
            int flights = bitCount(fit.flights());
            if (flights <= fewest && fit.isPossibleWithout(excluded)) {
                corners = (flights == fewest ? corners : 0) | Long.lowestOneBit(rest);
                fewest = flights;
            }
        }
        return corners;
    }

    @Override
    int of(Board board) {
        int king = board.ourKing();
        long mobilePieces = mobilePieces(board);
        long uselessBlockers = uselessBlockers(board);
        long blockers = mobilePieces & board.us & ~uselessBlockers;
        int stepsToPromotion = Long.numberOfLeadingZeros(board.us & mobilePawns(board)) / 8;
        return PER_FLIGHT * flights(board, king)
                + PER_STEP_TO_CORNER * stepsToCorner[king]
                + PER_STEP_BETWEEN_KINGS * distance(king, board.theirKing())
                + leastDistance(mobilePieces & board.them, king)
                + PER_STEP_OF_NEAREST_BLOCKER * leastDistance(blockers, king)
                + PER_USELESS_BLOCKER * bitCount(uselessBlockers)
                + (blockers == 0 ? PER_STEP_TO_PROMOTION * stepsToPromotion : totalDistance(blockers, king));
    }

    /**
     * The loser's pieces that are of no use as blockers beside their king, because they could answer the check or are
     * bishops on the checking bishop's colour.
     */
    private long uselessBlockers(Board board) {
        long attackers = mobilePieces(board) & board.them;
        long defenders = mobilePieces(board) & board.us;
        if ((attackers & board.knights) != 0) {
            return defenders & board.queens();
        }
        long colour = (attackers & LIGHT_SQUARES) != 0 ? LIGHT_SQUARES : ~LIGHT_SQUARES;
        long bishopsOfThatColour = (attackers & ~colour) == 0 ? board.bishops() & colour : 0;
        return defenders & (board.straightSliders | bishopsOfThatColour);
    }
}
