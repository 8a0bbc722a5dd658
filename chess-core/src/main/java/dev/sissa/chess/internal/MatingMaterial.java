package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.LIGHT_SQUARES;

/** What can be said about mating from the pieces alone, wherever they stand. */
public final class MatingMaterial {
    private MatingMaterial() {}

    /** Whether a side, {@code board.us} or {@code board.them}, could not mate even with the other's help. */
    public static boolean cannotMate(Board board, long side) {
        if ((side & (board.pawns | board.straightSliders)) != 0) {
            return false;
        }
        long minors = side & (board.knights | board.diagonalSliders);
        if ((side & board.knights) != 0) {
            // A lone knight needs the king hemmed in by its own pieces, and a queen beside the king would take it.
            long possibleBlockers = board.occupied() & ~(side | board.kings() | board.queens());
            return !Bitboards.hasSeveral(minors) && possibleBlockers == 0;
        }
        // Bishops of one colour need a blocker on the other colour that cannot step into the check.
        long bishops = board.bishops();
        boolean oneColour = (bishops & LIGHT_SQUARES) == 0 || (bishops & ~LIGHT_SQUARES) == 0;
        return minors == 0 || (oneColour && (board.pawns | board.knights) == 0);
    }
}
