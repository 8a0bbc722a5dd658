package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.up;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MatingMaterial;

/**
 * Proves without a search that no later position is checkmate. It says nothing of a mate that is already on the board.
 *
 * <p>The proofs also hold under the historical pawn rules, which only take moves away and so reach no new position.
 * Under those rules a check can be mate because the pawn move that would answer it is forbidden. That needs a pawn on
 * the losing side, and with one on the board neither {@link MatingMaterial} nor {@link MatingNet} assumes that a check can
 * be answered.
 */
final class StaticAnalysis {
    private StaticAnalysis() {}

    /** Whether a side, {@code board.us} or {@code board.them}, can never mate. */
    static boolean provesCannotMate(Board board, long side) {
        return MatingMaterial.cannotMate(board, side)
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

    /**
     * The ranges do not allow for an en passant capture that is possible now, and without a blocked pawn they are
     * seldom narrow enough to prove anything.
     */
    private static boolean isWorthAnalysing(Board board) {
        long ahead = up(board.pawns & board.us) | down(board.pawns & board.them);
        return board.enPassant() == 0 && (ahead & board.occupied()) != 0;
    }
}
