package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.RANK_3;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.up;

/** Where our pieces may go. Checking, counting and listing moves are all built from these sets. */
public final class Targets {
    private Targets() {}

    public static boolean isLegal(Board board, int move) {
        return isOrdinaryAndLegal(board, move)
                || (contains(board.pawns | board.kings(), MoveCode.from(move)) && isAmongTargets(board, move));
    }

    /**
     * Accepts every legal move that does not castle, promote or capture en passant. It looks from the to-square for every
     * kind of piece at once, since nothing predicts which one moves. That saves a fifth of {@code apply}.
     */
    private static boolean isOrdinaryAndLegal(Board board, int move) {
        int from = MoveCode.from(move);
        int to = MoveCode.to(move);
        long origin = bit(from) & board.us;
        long target = bit(to);
        long kings = board.kings();
        // A pawn needs an empty square on its own file, and a piece of theirs on any other.
        long pawnOrigins = Attacks.pawnOrigins(to) & (Attacks.straights(to) ^ allIfContains(board.them, to));
        long mover = origin
                & ((pawnOrigins & board.pawns)
                        | (Attacks.knight(to) & board.knights)
                        | (Attacks.king(to) & kings)
                        | Threats.slidersAimedAt(board, to));
        long occupied = board.occupied();
        if (mover == 0
                || ((Attacks.between(from, to) & occupied) | (target & board.us) | MoveCode.promotion(move)) != 0) {
            return false;
        }
        int king = (kings & origin) != 0 ? to : board.ourKing();
        return !Threats.isAttacked(board, king, board.them & ~target, (occupied ^ origin) | target);
    }

    private static boolean isAmongTargets(Board board, int move) {
        int from = MoveCode.from(move);
        int piece = MoveCode.promotion(move);
        return contains(board.us, from)
                && (promotes(board, from)
                        ? piece >= MoveCode.KNIGHT && piece <= MoveCode.QUEEN
                        : piece == MoveCode.NO_PROMOTION)
                && contains(of(board, from), MoveCode.to(move));
    }

    /** Whether the piece of ours on a square promotes when it moves. */
    public static boolean promotes(Board board, int from) {
        return contains(board.pawns & RANK_7, from);
    }

    /** The legal to-squares of the piece of ours on a square. */
    public static long of(Board board, int from) {
        return withoutEnPassant(board, from) | enPassant(board, from);
    }

    private static long withoutEnPassant(Board board, int from) {
        int king = board.ourKing();
        if (from == king) {
            return KingMoves.of(board, king);
        }
        long threats = Threats.checkersAndPinned(board, king);
        long targets = reach(board, from) & Threats.checkMask(king, threats & board.them);
        return contains(threats, from) ? targets & Attacks.line(king, from) : targets;
    }

    private static long enPassant(Board board, int from) {
        return contains(EnPassant.capturers(board, board.ourKing()), from) ? board.enPassant() : 0;
    }

    /** Where a piece of ours other than the king could go if that king did not matter, en passant aside. */
    public static long reach(Board board, int from) {
        if (contains(board.pawns, from)) {
            long steps = pawnSteps(bit(from), board.occupied());
            return steps | doubleSteps(steps, board.occupied()) | (Attacks.ofOurPawns(bit(from)) & board.them);
        }
        return Threats.ofKnightOrSlider(board, from) & ~board.us;
    }

    /** The to-squares of a pinned piece, which stays on the line of its pin. */
    public static long ofPinned(Board board, int king, int from, long checkMask) {
        return reach(board, from) & Attacks.line(king, from) & checkMask;
    }

    public static long pawnSteps(long pawns, long occupied) {
        return up(pawns) & ~occupied;
    }

    /** The double steps that continue the given single ones. */
    public static long doubleSteps(long steps, long occupied) {
        return pawnSteps(steps & RANK_3, occupied);
    }
}
