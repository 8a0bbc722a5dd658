package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;

/**
 * Whether a mate fits into the ranges. In any mate one piece gives check, and each square beside the king is attacked
 * or holds one of the king's own pieces. This tries every way to give those jobs to pieces that each stand on one
 * square of their range. It never asks whether the check can be parried, so the pawn rules do not matter.
 */
final class MateFit {
    /** After this many placements the answer is that a mate may fit, which is always safe. */
    private static final int PATIENCE = 2000;

    private final Army winner;
    private final Army loser;
    private final int king;
    private final long walls;
    private final long kingPosts;
    private int placements;

    /** Asks about a mate with the loser's king on this square. */
    MateFit(Army winner, Army loser, int king) {
        this.winner = winner;
        this.loser = loser;
        this.king = king;
        this.walls = winner.fixed | loser.fixed;
        this.kingPosts = Cage.kingPosts(king, winner, loser) & ~Attacks.king(king);
    }

    static boolean exists(Army winner, Army loser) {
        for (long rest = loser.king.squares; rest != 0; rest = withoutFirst(rest)) {
            if (new MateFit(winner, loser, first(rest)).fits()) {
                return true;
            }
        }
        return false;
    }

    /** The squares beside the king that are neither occupied nor attacked for ever. */
    long flights() {
        return Attacks.king(king) & ~(walls | winner.guarded);
    }

    /** Speaks of later positions only: a king that is on a guarded square now must leave it, and never returns. */
    boolean fits() {
        return fitsWithout(0);
    }

    /** As {@link #fits()}, giving no job to the pieces that are now on these squares. */
    boolean fitsWithout(long idle) {
        return !contains(winner.guarded, king) && fill(flights() | bit(king), walls | idle, walls & ~bit(king));
    }

    /**
     * Whether the remaining pieces can do the remaining jobs.
     *
     * @param jobs the squares still to be attacked or blocked
     * @param used the homes of the pieces that have their place
     * @param occupied the squares of those pieces, without the mated king, which shelters nothing
     */
    private boolean fill(long jobs, long used, long occupied) {
        if (jobs == 0 || ++placements > PATIENCE) {
            return true;
        }
        int job = scarcest(jobs, used, occupied);
        for (Range piece : winner.ranges) {
            for (long rest = posts(piece, job, used, occupied); rest != 0; rest = withoutFirst(rest)) {
                int post = first(rest);
                long attacks = piece.kind.attacks(post, occupied);
                if (fill(jobs & ~attacks, used | piece.home, occupied | bit(post))) {
                    return true;
                }
            }
        }
        for (Range piece : loser.ranges) {
            if (canBlock(piece, job, used, occupied) && fill(jobs ^ bit(job), used | piece.home, occupied | bit(job))) {
                return true;
            }
        }
        return false;
    }

    /** The job that can be done in the fewest ways: a hopeless attempt fails soonest there. */
    private int scarcest(long jobs, long used, long occupied) {
        int scarcest = 0;
        int fewest = Integer.MAX_VALUE;
        for (long rest = jobs; rest != 0 && fewest != 0; rest = withoutFirst(rest)) {
            int job = first(rest);
            int ways = 0;
            for (Range piece : winner.ranges) {
                ways += Long.bitCount(posts(piece, job, used, occupied));
            }
            for (Range piece : loser.ranges) {
                ways += canBlock(piece, job, used, occupied) ? 1 : 0;
            }
            if (ways < fewest) {
                fewest = ways;
                scarcest = job;
            }
        }
        return scarcest;
    }

    /** Where a piece of the winner could stand to attack a square. */
    private long posts(Range piece, int target, long used, long occupied) {
        if ((piece.home & used) != 0) {
            return 0;
        }
        long squares = piece.kind == Kind.KING ? piece.squares & kingPosts : piece.squares;
        return squares & piece.kind.attackersOf(target, occupied) & ~(occupied | bit(king));
    }

    private boolean canBlock(Range piece, int square, long used, long occupied) {
        return piece.kind != Kind.KING
                && (piece.home & used) == 0
                && contains(piece.squares & ~(occupied | bit(king)), square);
    }
}
