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

    public static int count(Board board) {
        int king = board.ourKing();
        long threats = Threats.checkersAndPinned(board, king);
        long checkMask = Threats.checkMask(king, threats & board.them);
        long free = board.us & ~threats;
        int count = bitCount(Targets.ofKing(board, king))
                + ofPawns(board, free & board.pawns, checkMask)
                + ofPieces(board, free, checkMask & ~board.us)
                + bitCount(EnPassant.capturers(board, king));
        for (long pinned = threats & board.us; pinned != 0; pinned = withoutFirst(pinned)) {
            int from = first(pinned);
            int targets = bitCount(Targets.ofPinned(board, king, from, checkMask));
            count += Targets.promotes(board, from) ? PROMOTIONS * targets : targets;
        }
        return count;
    }

    /** Whether there is any legal move. Nearly always a pawn's step settles it. */
    public static boolean hasMove(Board board) {
        long threats = Threats.checkersAndPinned(board, board.ourKing());
        boolean pawnCanStep = Targets.pawnSteps(board, board.pawns & board.us & ~threats) != 0;
        return (pawnCanStep && (threats & board.them) == 0) || count(board) != 0;
    }

    private static int ofPawns(Board board, long pawns, long checkMask) {
        int count = pawnTargets(board, pawns, checkMask);
        long promoting = pawns & RANK_7;
        return promoting == 0 ? count : count + (PROMOTIONS - 1) * pawnTargets(board, promoting, checkMask);
    }

    private static int pawnTargets(Board board, long pawns, long checkMask) {
        long steps = Targets.pawnSteps(board, pawns);
        long victims = board.them & checkMask;
        return bitCount((steps | Targets.doubleSteps(board, steps)) & checkMask)
                + bitCount(upLeft(pawns) & victims)
                + bitCount(upRight(pawns) & victims);
    }

    private static int ofPieces(Board board, long pieces, long allowed) {
        long occupied = board.occupied();
        int count = 0;
        for (long rest = pieces & board.knights; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Attacks.knight(first(rest)) & allowed);
        }
        for (long rest = pieces & board.diagonalSliders; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Sliders.diagonal(first(rest), occupied) & allowed);
        }
        for (long rest = pieces & board.straightSliders; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Sliders.straight(first(rest), occupied) & allowed);
        }
        return count;
    }
}
