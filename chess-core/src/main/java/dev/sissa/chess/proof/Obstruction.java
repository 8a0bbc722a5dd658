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
 * nor {@link MateFit} counts on a check being parried.
 */
final class Obstruction {
    private Obstruction() {}

    /** Whether a side, {@code board.us} or {@code board.them}, can never mate. */
    static boolean stops(Board board, long side) {
        return Material.cannotMate(board, side)
                || (isFitForAnalysis(board) && !fits(Reach.of(board), side == board.us));
    }

    /** Whether the ranges leave no room for a mate by either side. */
    static boolean locks(Board board) {
        if (!isFitForAnalysis(board)) {
            return false;
        }
        Reach reach = Reach.of(board);
        return !fits(reach, true) && !fits(reach, false);
    }

    private static boolean fits(Reach reach, boolean weWin) {
        return weWin ? MateFit.exists(reach.us(), reach.them()) : MateFit.exists(reach.them(), reach.us());
    }

    /** The ranges know nothing of a double step already made, and without a blocked pawn they are seldom narrow. */
    private static boolean isFitForAnalysis(Board board) {
        long ahead = up(board.pawns & board.us) | down(board.pawns & board.them);
        return board.enPassant() == 0 && (ahead & board.occupied()) != 0;
    }
}
