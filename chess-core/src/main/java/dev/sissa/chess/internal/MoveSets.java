package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.upLeft;
import static dev.sissa.chess.internal.Bitboards.upRight;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

/** Generates legal moves a set at a time, and leaves it to a subclass what becomes of each set. */
public abstract class MoveSets {
    /** Takes the moves from one square. */
    protected abstract void add(int from, long targets);

    /** Takes the pawn moves to each target from the square that is numbered {@code distance} lower. */
    protected abstract void addPawns(int distance, long targets);

    /** Takes the moves from one square that each stand for four promotions. */
    protected abstract void addPromotions(int from, long targets);

    protected final void generate(Board board) {
        generate(board, board.us, Bitboards.ALL);
    }

    /**
     * Generates the moves of some pieces of ours to some squares, and their captures en passant.
     *
     * <p>This is one long method on purpose. The JIT does not inline a method of more than 325 bytes, which leaves its
     * inlining budget for the caller's loop over the moves.
     */
    protected final void generate(Board board, long movers, long wanted) {
        int king = board.ourKing();
        long threats = Threats.checkersAndPinned(board, king);
        long checkMask = Threats.checkMask(king, threats & board.them) & wanted;
        long pinned = threats & movers;
        long promoting = movers & board.pawns & RANK_7;
        long plain = movers & ~(pinned | promoting);
        long occupied = board.occupied();

        long pawns = plain & board.pawns;
        long steps = Targets.pawnSteps(pawns, occupied);
        addPawns(8, steps & checkMask);
        addPawns(16, Targets.doubleSteps(steps, occupied) & checkMask);
        addPawns(7, upLeft(pawns) & board.them & checkMask);
        addPawns(9, upRight(pawns) & board.them & checkMask);

        long allowed = checkMask & ~board.us;
        for (long rest = plain & board.knights; rest != 0; rest = withoutFirst(rest)) {
            add(first(rest), Attacks.knight(first(rest)) & allowed);
        }
        for (long rest = plain & board.diagonalSliders; rest != 0; rest = withoutFirst(rest)) {
            add(first(rest), Sliders.diagonal(first(rest), occupied) & allowed);
        }
        for (long rest = plain & board.straightSliders; rest != 0; rest = withoutFirst(rest)) {
            add(first(rest), Sliders.straight(first(rest), occupied) & allowed);
        }

        for (long rest = pinned | promoting; rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long targets = Bitboards.contains(pinned, from)
                    ? Targets.ofPinned(board, king, from, checkMask)
                    : Targets.reach(board, from) & checkMask;
            if (Targets.promotes(board, from)) {
                addPromotions(from, targets);
            } else {
                add(from, targets);
            }
        }
        for (long rest = EnPassant.capturers(board, king) & movers; rest != 0; rest = withoutFirst(rest)) {
            add(first(rest), board.enPassant());
        }
        if (Bitboards.contains(movers, king)) {
            add(king, KingMoves.of(board, king) & wanted);
        }
    }
}
