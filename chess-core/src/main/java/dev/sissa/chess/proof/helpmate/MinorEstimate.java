package dev.sissa.chess.proof.helpmate;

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
final class MinorEstimate extends Estimate {
    private static final int PER_FLIGHT = 4;
    private static final int PER_STEP_TO_CORNER = 6;
    private static final int PER_STEP_BETWEEN_KINGS = 3;
    private static final int PER_STEP_OF_NEAREST_BLOCKER = 3;
    private static final int PER_SPOILER = 2;
    private static final int PER_STEP_TO_PROMOTION = 3;

    private final int[] stepsToCorner = new int[64];

    MinorEstimate(Reach reach) {
        super(reach);
        long unvisited = reach.us().king.squares;
        long ring = corners(reach);
        for (int steps = 0; ring != 0; steps++) {
            for (long rest = ring; rest != 0; rest = withoutFirst(rest)) {
                stepsToCorner[first(rest)] = steps;
            }
            unvisited &= ~ring;
            ring = Attacks.ofKings(ring) & unvisited;
        }
    }

    /** Of the squares on which a mate fits, those with the fewest flights to take away. */
    private static long corners(Reach reach) {
        long corners = 0;
        int fewest = Integer.MAX_VALUE;
        for (long rest = reach.us().king.squares; rest != 0; rest = withoutFirst(rest)) {
            MateFit fit = new MateFit(reach.them(), reach.us(), first(rest));
            int flights = bitCount(fit.flights());
            if (flights <= fewest && fit.fits()) {
                corners = (flights == fewest ? corners : 0) | Long.lowestOneBit(rest);
                fewest = flights;
            }
        }
        return corners;
    }

    @Override
    int of(Board board) {
        int king = board.ourKing();
        long officers = officers(board);
        long attackers = officers & board.them;
        long blockers = officers & board.us & harmlessBesideKing(board, attackers);
        int stepsToPromotion = Long.numberOfLeadingZeros(board.us & mobilePawns(board)) / 8;
        return PER_FLIGHT * flights(board, king)
                + PER_STEP_TO_CORNER * stepsToCorner[king]
                + PER_STEP_BETWEEN_KINGS * distance(king, board.theirKing())
                + leastDistance(attackers, king)
                + PER_STEP_OF_NEAREST_BLOCKER * leastDistance(blockers, king)
                + PER_SPOILER * bitCount(officers & board.us & ~blockers)
                + (blockers == 0 ? PER_STEP_TO_PROMOTION * stepsToPromotion : totalDistance(blockers, king));
    }

    /** The pieces that could take a flight from their king without parrying these attackers' check. */
    private static long harmlessBesideKing(Board board, long attackers) {
        if ((attackers & board.knights) != 0) {
            return ~board.queens();
        }
        long otherColour = (attackers & LIGHT_SQUARES) == 0 ? LIGHT_SQUARES : ~LIGHT_SQUARES;
        return board.knights | (board.bishops() & ((attackers & otherColour) == 0 ? otherColour : board.us));
    }
}
