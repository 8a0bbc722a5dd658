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
        return ofKingAndPinned(board, king, threats, checkMask)
                + ofPawns(free & board.pawns, board.occupied(), board.them, checkMask)
                + ofPieces(board, free, board.occupied(), checkMask & ~board.us)
                + bitCount(EnPassant.capturers(board, king));
    }

    public static int ofKingAndPinned(Board board, int king, long threats, long checkMask) {
        int count = bitCount(KingMoves.of(board, king));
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
        boolean pawnCanStep = Targets.pawnSteps(board.pawns & board.us & ~threats, board.occupied()) != 0;
        return (pawnCanStep && (threats & board.them) == 0) || count(board) != 0;
    }

    public static int ofPawns(long pawns, long occupied, long them, long checkMask) {
        int count = pawnTargets(pawns, occupied, them, checkMask);
        long promoting = pawns & RANK_7;
        return promoting == 0 ? count : count + (PROMOTIONS - 1) * pawnTargets(promoting, occupied, them, checkMask);
    }

    private static int pawnTargets(long pawns, long occupied, long them, long checkMask) {
        long steps = Targets.pawnSteps(pawns, occupied);
        long victims = them & checkMask;
        return bitCount((steps | Targets.doubleSteps(steps, occupied)) & checkMask)
                + bitCount(upLeft(pawns) & victims)
                + bitCount(upRight(pawns) & victims);
    }

    public static int ofPieces(Board board, long pieces, long occupied, long allowed) {
        return ofKnights(pieces & board.knights, allowed)
                + ofDiagonals(pieces & board.diagonalSliders, occupied, allowed)
                + ofStraights(pieces & board.straightSliders, occupied, allowed);
    }

    public static int ofKnights(long knights, long allowed) {
        int count = 0;
        for (long rest = knights; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Attacks.knight(first(rest)) & allowed);
        }
        return count;
    }

    public static int ofDiagonals(long sliders, long occupied, long allowed) {
        int count = 0;
        for (long rest = sliders; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Sliders.diagonal(first(rest), occupied) & allowed);
        }
        return count;
    }

    public static int ofStraights(long sliders, long occupied, long allowed) {
        int count = 0;
        for (long rest = sliders; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(Sliders.straight(first(rest), occupied) & allowed);
        }
        return count;
    }
}
