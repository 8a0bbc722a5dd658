package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;

/**
 * Two refinements for a losing side that can move only its king. They are the only rules of the analysis that consider
 * whose turn it is: the winner's king cannot come too close without giving stalemate.
 */
final class KingOnlyDefence {
    private KingOnlyDefence() {}

    /**
     * The loser's pieces that the winner's king can capture only by giving stalemate. Such a capture ends the game
     * without a mate, so the ranges may ignore it. It frees no other piece: its square stays occupied, a defender of
     * that square would have made it illegal, and the square that the king leaves was no wall.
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

    /** Wherever the loser's king stands, the capture must leave it without a move and not in check. */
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
     * Where the winner's king might stand in a mate on the given square. It can have made the mating move only by
     * castling or by a discovered check. Otherwise it already stood there during the loser's last move, and so is not
     * next to the square that the loser's king left. If the loser has made no move yet, both kings are where they are
     * now.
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

    /** The squares that the winner's king might leave to give a discovered check. */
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
