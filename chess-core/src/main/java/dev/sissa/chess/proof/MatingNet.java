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
final class MatingNet {
    /** After this many placements the answer is that a mate may fit, which is always safe. */
    private static final int MOST_PLACEMENTS = 2000;

    private final SideRanges winner;
    private final SideRanges loser;
    private final int king;
    private final long walls;
    private final long winnerKingSquares;
    private int placements;

    /** Asks about a mate with the loser's king on this square. */
    MatingNet(SideRanges winner, SideRanges loser, int king) {
        this.winner = winner;
        this.loser = loser;
        this.king = king;
        this.walls = winner.fixed | loser.fixed;
        this.winnerKingSquares = KingOnlyDefence.winnerKingSquares(king, winner, loser) & ~Attacks.king(king);
    }

    static boolean exists(SideRanges winner, SideRanges loser) {
        for (long rest = loser.king.squares; rest != 0; rest = withoutFirst(rest)) {
            if (new MatingNet(winner, loser, first(rest)).isPossible()) {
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
    boolean isPossible() {
        return isPossibleWithout(0);
    }

    /** As {@link #isPossible()}, giving no job to the pieces that are now on these squares. */
    boolean isPossibleWithout(long excluded) {
        return !contains(winner.guarded, king) && canCover(flights() | bit(king), walls | excluded, walls & ~bit(king));
    }

    /**
     * Whether the remaining pieces can do the remaining jobs.
     *
     * @param uncovered the squares still to be attacked or blocked
     * @param used the homes of the pieces that have their place
     * @param occupied the squares of those pieces, without the mated king, which shelters nothing
     */
    private boolean canCover(long uncovered, long used, long occupied) {
        if (uncovered == 0 || ++placements > MOST_PLACEMENTS) {
            return true;
        }
        int target = hardestToCover(uncovered, used, occupied);
        for (PieceRange piece : winner.ranges) {
            for (long rest = attackingSquares(piece, target, used, occupied); rest != 0; rest = withoutFirst(rest)) {
                int from = first(rest);
                long attacks = piece.kind.attacks(from, occupied);
                if (canCover(uncovered & ~attacks, used | piece.home, occupied | bit(from))) {
                    return true;
                }
            }
        }
        for (PieceRange piece : loser.ranges) {
            if (canBlock(piece, target, used, occupied)
                    && canCover(uncovered ^ bit(target), used | piece.home, occupied | bit(target))) {
                return true;
            }
        }
        return false;
    }

    /** The job that can be done in the fewest ways: a hopeless attempt fails soonest there. */
    private int hardestToCover(long uncovered, long used, long occupied) {
        int hardestToCover = 0;
        int fewest = Integer.MAX_VALUE;
        for (long rest = uncovered; rest != 0 && fewest != 0; rest = withoutFirst(rest)) {
            int target = first(rest);
            int ways = 0;
            for (PieceRange piece : winner.ranges) {
                ways += Long.bitCount(attackingSquares(piece, target, used, occupied));
            }
            for (PieceRange piece : loser.ranges) {
                ways += canBlock(piece, target, used, occupied) ? 1 : 0;
            }
            if (ways < fewest) {
                fewest = ways;
                hardestToCover = target;
            }
        }
        return hardestToCover;
    }

    /** Where a piece of the winner could stand to attack a square. */
    private long attackingSquares(PieceRange piece, int target, long used, long occupied) {
        if ((piece.home & used) != 0) {
            return 0;
        }
        long squares = piece.kind == PieceKind.KING ? piece.squares & winnerKingSquares : piece.squares;
        return squares & piece.kind.attackersOf(target, occupied) & ~(occupied | bit(king));
    }

    private boolean canBlock(PieceRange piece, int square, long used, long occupied) {
        return piece.kind != PieceKind.KING
                && (piece.home & used) == 0
                && contains(piece.squares & ~(occupied | bit(king)), square);
    }
}
