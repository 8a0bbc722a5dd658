package dev.sissa.chess.proof.helpmate;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Material;

/** The proofs, without any search, that no later position is mate. They say nothing of a mate already on the board. */
final class Obstruction {
    private Obstruction() {}

    /** Whether a side, {@code board.us} or {@code board.them}, can never mate. */
    static boolean stops(Board board, long side) {
        if (Material.cannotMate(board, side)) {
            return true;
        }
        if (board.enPassant() != 0) {
            return false;
        }
        Reach reach = Reach.of(board);
        return side == board.us ? !MateFit.exists(reach.us(), reach.them()) : !MateFit.exists(reach.them(), reach.us());
    }

    static boolean stopsBoth(Board board) {
        return stops(board, board.us) && stops(board, board.them);
    }
}
