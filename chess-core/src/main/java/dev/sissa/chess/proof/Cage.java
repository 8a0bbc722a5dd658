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
final class Cage {
    private Cage() {}

    /**
     * Those of the prisoner's pieces that the jailer's king can take only by stalemating. Such a capture ends the game
     * without a mate, so the ranges may ignore it. It frees no other piece: the square stays occupied, a piece
     * that could recapture would have forbidden it, and the square left behind was no wall.
     */
    static long stalemating(long captures, Army jailer, Army prisoner) {
        long stalemating = 0;
        boolean kingIsWall = (jailer.fixed & jailer.king.home) != 0;
        if (prisoner.onlyStepsItsKing() && !kingIsWall) {
            for (long rest = captures & prisoner.fixedMen(); rest != 0; rest = withoutFirst(rest)) {
                stalemating |= alwaysStalemates(first(rest), jailer, prisoner) ? Long.lowestOneBit(rest) : 0;
            }
        }
        return stalemating;
    }

    /** Wherever the prisoner's king is, it must be left no step, and not be in check. */
    private static boolean alwaysStalemates(int capture, Army jailer, Army prisoner) {
        long besideCapture = Attacks.king(capture);
        long closed = besideCapture | prisoner.fixedMen() | jailer.guardedByMen();
        for (long rest = prisoner.king.squares & ~besideCapture; rest != 0; rest = withoutFirst(rest)) {
            int king = first(rest);
            if ((Attacks.king(king) & ~closed) != 0 || (discoveries(king, jailer, prisoner) & besideCapture) != 0) {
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
    static long kingPosts(int mated, Army winner, Army loser) {
        if (!loser.onlyStepsItsKing() || winner.mayCastle()) {
            return ALL;
        }
        long posts = Attacks.ofKings(discoveries(mated, winner, loser));
        for (long rest = loser.king.squares & Attacks.king(mated); rest != 0; rest = withoutFirst(rest)) {
            posts |= ~(Attacks.king(first(rest)) | bit(first(rest)));
        }
        return contains(loser.king.home, mated) ? posts | winner.king.home : posts;
    }

    /** The squares that the jailer's king might leave to uncover a check. */
    private static long discoveries(int king, Army jailer, Army prisoner) {
        long walls = jailer.fixedMen() | prisoner.fixedMen();
        long lines = 0;
        for (Range piece : jailer.ranges) {
            for (long rest = piece.squares & piece.kind.attackersOf(king, walls);
                    rest != 0;
                    rest = withoutFirst(rest)) {
                lines |= Attacks.between(first(rest), king);
            }
        }
        return lines & jailer.king.squares;
    }
}
