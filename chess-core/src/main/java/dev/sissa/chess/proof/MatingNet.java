package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;

/**
 * Tells whether a mating position can be built from the ranges. In any mate the king's square is attacked, and each
 * square beside it is attacked or blocked by one of the king's own pieces. A backtracking search tries to cover all
 * those squares, with each piece on one square of its range. It never asks whether the check can be answered, so the
 * pawn rules do not matter.
 */
final class MatingNet {
    /** After this many placements the search answers that a mate may be possible, which is always safe. */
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

    /** Only later positions count. A king that is on a guarded square now must leave it, and never returns. */
    boolean isPossible() {
        return isPossibleWithout(0);
    }

    /** As {@link #isPossible()}, without using the pieces that now stand on these squares. */
    boolean isPossibleWithout(long excluded) {
        return !contains(winner.guarded, king) && canCover(flights() | bit(king), walls | excluded, walls & ~bit(king));
    }

    /**
     * Whether the remaining pieces can cover the remaining squares.
     *
     * @param uncovered the squares still to be attacked or blocked
     * @param used the present squares of the pieces that have been placed
     * @param occupied where those pieces were placed; the mated king is left out, because it blocks no attack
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

    /** The square that can be covered in the fewest ways. Trying it first makes a hopeless attempt fail early. */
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
