package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.up;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Material;

/**
 * The proofs, without any search, that no later position is mate. They say nothing of a mate already on the board.
 *
 * <p>They hold under the older pawn rules too. Those only take moves away, so they reach no new position; and though a
 * check may be mate there for want of such a move, that takes a pawn of the loser's, and then neither {@link Material}
 * nor {@link MatingNet} counts on a check being parried.
 */
final class StaticAnalysis {
    private StaticAnalysis() {}

    /** Whether a side, {@code board.us} or {@code board.them}, can never mate. */
    static boolean provesCannotMate(Board board, long side) {
        return Material.cannotMate(board, side)
                || (isWorthAnalysing(board) && !isPossible(Reachability.of(board), side == board.us));
    }

    /** Whether the ranges leave no room for a mate by either side. */
    static boolean provesDead(Board board) {
        if (!isWorthAnalysing(board)) {
            return false;
        }
        Reachability reach = Reachability.of(board);
        return !isPossible(reach, true) && !isPossible(reach, false);
    }

    private static boolean isPossible(Reachability reach, boolean weWin) {
        return weWin ? MatingNet.exists(reach.us(), reach.them()) : MatingNet.exists(reach.them(), reach.us());
    }

    /** The ranges know nothing of a double step already made, and without a blocked pawn they are seldom narrow. */
    private static boolean isWorthAnalysing(Board board) {
        long ahead = up(board.pawns & board.us) | down(board.pawns & board.them);
        return board.enPassant() == 0 && (ahead & board.occupied()) != 0;
    }
}
