package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.upLeft;
import static dev.sissa.chess.internal.Bitboards.upRight;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

/** Counts legal moves a set at a time, without listing them. */
public final class MoveCounter {
    private static final int PROMOTIONS = 4;

    private MoveCounter() {}

    /**
     * This is one long method on purpose, since the JIT does not inline one of more than 325 bytes. Inlined, it would make the
     * {@code size()} of a list of moves too large for that, and the list would have to be allocated. That costs perft a tenth.
     */
    public static int count(Board board) {
        int king = board.ourKing();
        long threats = Threats.checkersAndPinned(board, king);
        long checkMask = Threats.checkMask(king, threats & board.them);
        int count = bitCount(KingMoves.of(board, king));
        for (long pinned = threats & board.us; pinned != 0; pinned = withoutFirst(pinned)) {
            int from = first(pinned);
            int targets = bitCount(Targets.ofPinned(board, king, from, checkMask));
            count += Targets.promotes(board, from) ? PROMOTIONS * targets : targets;
        }

        long free = board.us & ~threats;
        count += pawnTargets(free & board.pawns, board.occupied(), board.them, checkMask);
        long promoting = free & board.pawns & RANK_7;
        if (promoting != 0) {
            count += (PROMOTIONS - 1) * pawnTargets(promoting, board.occupied(), board.them, checkMask);
        }

        long allowed = checkMask & ~board.us;
        for (long rest = free & board.knights; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Attacks.knight(first(rest)) & allowed);
        }
        for (long rest = free & board.diagonalSliders; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Sliders.diagonal(first(rest), board.occupied()) & allowed);
        }
        for (long rest = free & board.straightSliders; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Sliders.straight(first(rest), board.occupied()) & allowed);
        }
        return count + bitCount(EnPassant.capturers(board, king));
    }

    /** Whether there is any legal move. Nearly always a pawn's step settles it. */
    public static boolean hasMove(Board board) {
        long threats = Threats.checkersAndPinned(board, board.ourKing());
        boolean pawnCanStep = Targets.pawnSteps(board.pawns & board.us & ~threats, board.occupied()) != 0;
        return (pawnCanStep && (threats & board.them) == 0) || count(board) != 0;
    }

    private static int pawnTargets(long pawns, long occupied, long them, long checkMask) {
        long steps = Targets.pawnSteps(pawns, occupied);
        long victims = them & checkMask;
        return bitCount((steps | Targets.doubleSteps(steps, occupied)) & checkMask)
                + bitCount(upLeft(pawns) & victims)
                + bitCount(upRight(pawns) & victims);
    }
}
