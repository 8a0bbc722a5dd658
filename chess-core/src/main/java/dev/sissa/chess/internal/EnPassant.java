package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

/** The one capture that empties two squares, which is why masks for checks and pins do not judge it. */
public final class EnPassant {
    private EnPassant() {}

    /** Our pawns that can legally capture en passant. */
    public static long capturers(Board board, int king) {
        long candidates = candidates(board);
        return candidates == 0 ? 0 : leavingKingSafe(board, king, candidates);
    }

    /** Our pawns that stand ready to capture en passant, whether or not they may. */
    public static long candidates(Board board) {
        return Attacks.ofTheirPawns(board.enPassant()) & board.pawns & board.us;
    }

    private static long leavingKingSafe(Board board, int king, long candidates) {
        long victim = down(board.enPassant());
        long safe = 0;
        for (long rest = candidates; rest != 0; rest = withoutFirst(rest)) {
            long pawn = Long.lowestOneBit(rest);
            long occupiedAfter = board.occupied() ^ pawn ^ victim ^ board.enPassant();
            if ((Threats.attackers(board, king, occupiedAfter) & board.them & ~victim) == 0) {
                safe |= pawn;
            }
        }
        return safe;
    }
}
