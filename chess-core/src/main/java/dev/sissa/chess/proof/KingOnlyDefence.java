package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;

/**
 * The two rules that count turns. They apply to a prisoner, a side whose every move must be a step of its king: the
 * other king cannot come too close without stalemating it.
 */
final class KingOnlyDefence {
    private KingOnlyDefence() {}

    /**
     * Those of the prisoner's pieces that the jailer's king can take only by stalemating. Such a capture ends the game
     * without a mate, so the ranges may ignore it. It frees no other piece: the square stays occupied, a piece
     * that could recapture would have forbidden it, and the square left behind was no wall.
     */
    static long stalemating(long captures, SideRanges winner, SideRanges loser) {
        long stalemating = 0;
        boolean kingIsWall = (winner.fixed & winner.king.home) != 0;
        if (loser.hasOnlyKingMoves() && !kingIsWall) {
            for (long rest = captures & loser.fixedNonKings(); rest != 0; rest = withoutFirst(rest)) {
                stalemating |= alwaysStalemates(first(rest), winner, loser) ? Long.lowestOneBit(rest) : 0;
            }
        }
        return stalemating;
    }

    /** Wherever the prisoner's king is, it must be left no step, and not be in check. */
    private static boolean alwaysStalemates(int capture, SideRanges winner, SideRanges loser) {
        long besideCapture = Attacks.king(capture);
        long closed = besideCapture | loser.fixedNonKings() | winner.guardedByFixedPieces();
        for (long rest = loser.king.squares & ~besideCapture; rest != 0; rest = withoutFirst(rest)) {
            int king = first(rest);
            if ((Attacks.king(king) & ~closed) != 0 || (discoverySquares(king, winner, loser) & besideCapture) != 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Where the winner's king might stand in a mate on the given square. Unless it has just moved, which takes castling
     * or a discovered check, it stood there during the prisoner's last step, clear of the square that the step left;
     * or there was no such step, and both kings are where they are now.
     */
    static long winnerKingSquares(int mated, SideRanges winner, SideRanges loser) {
        if (!loser.hasOnlyKingMoves() || winner.mayCastle()) {
            return ALL;
        }
        long attackingSquares = Attacks.ofKings(discoverySquares(mated, winner, loser));
        for (long rest = loser.king.squares & Attacks.king(mated); rest != 0; rest = withoutFirst(rest)) {
            attackingSquares |= ~(Attacks.king(first(rest)) | bit(first(rest)));
        }
        return contains(loser.king.home, mated) ? attackingSquares | winner.king.home : attackingSquares;
    }

    /** The squares that the jailer's king might leave to uncover a check. */
    private static long discoverySquares(int king, SideRanges winner, SideRanges loser) {
        long walls = winner.fixedNonKings() | loser.fixedNonKings();
        long lines = 0;
        for (PieceRange piece : winner.ranges) {
            for (long rest = piece.squares & piece.kind.attackersOf(king, walls);
                    rest != 0;
                    rest = withoutFirst(rest)) {
                lines |= Attacks.between(first(rest), king);
            }
        }
        return lines & winner.king.squares;
    }
}
