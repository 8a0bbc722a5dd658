package dev.sissa.chess.proof.helpmate;

import static dev.sissa.chess.internal.Bitboards.LIGHT_SQUARES;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Threats;

/** A guess at how far a mate is. It only orders the search, so no verdict rests on it. */
final class Estimate {
    private Estimate() {}

    /** The side to move on this board is the one to be mated. */
    static int of(Board board) {
        int king = board.ourKing();
        long attacked = Threats.attackedByThem(board, board.occupied() ^ bit(king));
        int cost = 3 * bitCount(Attacks.king(king) & ~board.us & ~attacked) + distance(king, board.theirKing());
        long heavy = board.them & board.straightSliders;
        long pawns = board.them & board.pawns;
        if (heavy != 0) {
            return cost + 2 * Math.min(king / 8, 7 - king / 8) + nearness(heavy, king) / bitCount(heavy);
        }
        if (pawns != 0) {
            return cost + 16 + 4 * (first(pawns) / 8);
        }
        boolean light = (board.them & board.diagonalSliders & LIGHT_SQUARES) != 0;
        int corner = Math.min(distance(king, light ? 7 : 0), distance(king, light ? 56 : 63));
        return cost + 50 + 3 * corner + nearness(board.occupied() & ~board.kings(), king);
    }

    private static int nearness(long pieces, int king) {
        int sum = 0;
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            sum += distance(first(rest), king);
        }
        return sum;
    }

    private static int distance(int one, int other) {
        return Math.max(Math.abs(one / 8 - other / 8), Math.abs(one % 8 - other % 8));
    }
}
