package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.RANK_3;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.upLeft;
import static dev.sissa.chess.internal.Bitboards.upRight;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import org.jspecify.annotations.Nullable;

/**
 * Lists or counts moves without regard to any king's safety, for the variants that judge that in their own way or not at
 * all. A side may have any number of kings, and a pawn on its first rank may step twice, as in Horde.
 */
public final class PseudoLegalMoves {
    private final Board board;
    private final short @Nullable [] moves;
    private final int highestPromotion;
    private int size;

    /**
     * Starts with no moves.
     *
     * @param moves where to write the moves, or null to count them only
     * @param highestPromotion {@link MoveCode#QUEEN}, or {@link MoveCode#KING} if a pawn may become one
     */
    public PseudoLegalMoves(Board board, short @Nullable [] moves, int highestPromotion) {
        this.board = board;
        this.moves = moves;
        this.highestPromotion = highestPromotion;
    }

    /** Where the piece of ours on a square could go, castling and en passant aside. */
    public static long targets(Board board, int from) {
        if (contains(board.pawns, from)) {
            long steps = Targets.pawnSteps(bit(from), board.occupied());
            return steps | doubleSteps(board, steps) | (Attacks.ofOurPawns(bit(from)) & board.them);
        }
        return ~board.us & (contains(board.kings(), from) ? Attacks.king(from) : Threats.ofKnightOrSlider(board, from));
    }

    private static long doubleSteps(Board board, long steps) {
        return Targets.pawnSteps(steps & (RANK_2 | RANK_3), board.occupied());
    }

    public int size() {
        return size;
    }

    /** Adds the moves of some pieces of ours to some squares, castling and en passant aside. */
    public void addAll(long movers, long allowed) {
        long pawns = movers & board.pawns & ~RANK_7;
        long steps = Targets.pawnSteps(pawns, board.occupied());
        addPawns(8, steps & allowed);
        addPawns(16, doubleSteps(board, steps) & allowed);
        addPawns(7, upLeft(pawns) & board.them & allowed);
        addPawns(9, upRight(pawns) & board.them & allowed);
        for (long rest = movers & ~pawns; rest != 0; rest = withoutFirst(rest)) {
            add(first(rest), targets(board, first(rest)) & allowed);
        }
    }

    /** Adds the captures en passant of some pieces of ours. */
    public void addEnPassant(long movers) {
        for (long rest = EnPassant.candidates(board) & movers; rest != 0; rest = withoutFirst(rest)) {
            add(first(rest), board.enPassant());
        }
    }

    /** Adds the moves from a square to each target, with every promotion if the piece promotes. */
    public void add(int from, long targets) {
        if (!Targets.promotes(board, from)) {
            add(from, targets, MoveCode.NO_PROMOTION);
            return;
        }
        for (int piece = highestPromotion; piece >= MoveCode.KNIGHT; piece--) {
            add(from, targets, piece);
        }
    }

    private void add(int from, long targets, int promotion) {
        if (moves == null) {
            size += bitCount(targets);
            return;
        }
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            moves[size++] = (short) MoveCode.of(from, first(rest), promotion);
        }
    }

    private void addPawns(int distance, long targets) {
        if (moves == null) {
            size += bitCount(targets);
            return;
        }
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            moves[size++] = (short) MoveCode.of(first(rest) - distance, first(rest));
        }
    }
}
