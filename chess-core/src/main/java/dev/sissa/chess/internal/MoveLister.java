package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.upLeft;
import static dev.sissa.chess.internal.Bitboards.upRight;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

/** Writes legal moves into an array. Each method takes the index to write at and returns the next free one. */
public final class MoveLister {
    /** More than any board has: 16 pieces at most can reach one square. Boards with 270 moves exist. */
    public static final int MAX_MOVES = 64 * 16;

    private MoveLister() {}

    /** A cheap bound on this board's number of moves, from the most that each kind of piece can have. */
    public static int capacity(Board board) {
        long us = board.us;
        return 10
                + 4 * bitCount(us & board.pawns)
                + 8 * bitCount(us & (board.knights | (board.pawns & RANK_7)))
                + 13 * bitCount(us & board.diagonalSliders)
                + 14 * bitCount(us & board.straightSliders);
    }

    public static int list(Board board, short[] moves, int start) {
        int king = board.ourKing();
        long threats = Threats.checkersAndPinned(board, king);
        long checkMask = Threats.checkMask(king, threats & board.them);
        long pinned = threats & board.us;
        long promoting = board.us & board.pawns & RANK_7;
        long plain = board.us & ~(pinned | promoting);

        int end = addPawns(board, plain & board.pawns, checkMask, moves, start);
        end = addPieces(board, plain, checkMask & ~board.us, moves, end);
        for (long rest = pinned | promoting; rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long targets = Bitboards.contains(pinned, from)
                    ? Targets.ofPinned(board, king, from, checkMask)
                    : Targets.reach(board, from) & checkMask;
            end = Targets.promotes(board, from)
                    ? addPromotions(from, targets, moves, end)
                    : add(from, targets, moves, end);
        }
        for (long rest = EnPassant.capturers(board, king); rest != 0; rest = withoutFirst(rest)) {
            end = add(first(rest), board.enPassant(), moves, end);
        }
        return add(king, Targets.ofKing(board, king), moves, end);
    }

    private static int addPawns(Board board, long pawns, long checkMask, short[] moves, int start) {
        long steps = Targets.pawnSteps(board, pawns);
        long victims = board.them & checkMask;
        int end = addShifted(8, steps & checkMask, moves, start);
        end = addShifted(16, Targets.doubleSteps(board, steps) & checkMask, moves, end);
        end = addShifted(7, upLeft(pawns) & victims, moves, end);
        return addShifted(9, upRight(pawns) & victims, moves, end);
    }

    private static int addPieces(Board board, long pieces, long allowed, short[] moves, int start) {
        long occupied = board.occupied();
        int end = start;
        for (long rest = pieces & board.knights; rest != 0; rest = withoutFirst(rest)) {
            end = add(first(rest), Attacks.knight(first(rest)) & allowed, moves, end);
        }
        for (long rest = pieces & board.diagonalSliders; rest != 0; rest = withoutFirst(rest)) {
            end = add(first(rest), Sliders.diagonal(first(rest), occupied) & allowed, moves, end);
        }
        for (long rest = pieces & board.straightSliders; rest != 0; rest = withoutFirst(rest)) {
            end = add(first(rest), Sliders.straight(first(rest), occupied) & allowed, moves, end);
        }
        return end;
    }

    private static int add(int from, long targets, short[] moves, int start) {
        int end = start;
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            moves[end++] = (short) MoveCode.of(from, first(rest));
        }
        return end;
    }

    /** Adds a move to each target from the square that is numbered {@code distance} lower. */
    private static int addShifted(int distance, long targets, short[] moves, int start) {
        int end = start;
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            moves[end++] = (short) MoveCode.of(first(rest) - distance, first(rest));
        }
        return end;
    }

    private static int addPromotions(int from, long targets, short[] moves, int start) {
        int end = start;
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            for (int piece = MoveCode.QUEEN; piece >= MoveCode.KNIGHT; piece--) {
                moves[end++] = (short) MoveCode.of(from, first(rest), piece);
            }
        }
        return end;
    }
}
