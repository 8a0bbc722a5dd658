package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

/** Writes legal moves into an array. */
public final class MoveLister extends MoveSets {
    /** More than any board has: 16 pieces at most can reach one square. Boards with 270 moves exist. */
    public static final int MAX_MOVES = 64 * 16;

    private final short[] moves;
    private int end;

    public MoveLister(short[] moves, int start) {
        this.moves = moves;
        this.end = start;
    }

    /** A cheap bound on this board's number of moves, from the most that each kind of piece can have. */
    public static int capacity(Board board) {
        long us = board.us;
        return 10
                + 4 * bitCount(us & board.pawns)
                + 8 * bitCount(us & (board.knights | (board.pawns & RANK_7)))
                + 13 * bitCount(us & board.diagonalSliders)
                + 14 * bitCount(us & board.straightSliders);
    }

    /** Writes the moves from an index on, and returns the next free index. */
    public static int list(Board board, short[] moves, int start) {
        MoveLister lister = new MoveLister(moves, start);
        lister.generate(board);
        return lister.end;
    }

    /** Writes the moves of some pieces of ours to some squares, in the order that they have among all, and counts them. */
    public static int list(Board board, long movers, long wanted, short[] moves) {
        MoveLister lister = new MoveLister(moves, 0);
        lister.generate(board, movers, wanted);
        return lister.end;
    }

    public int size() {
        return end;
    }

    public int get(int index) {
        return moves[index];
    }

    public void clear() {
        end = 0;
    }

    @Override
    public void add(int from, long targets) {
        int next = end;
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            moves[next++] = (short) MoveCode.of(from, first(rest));
        }
        end = next;
    }

    @Override
    public void addPawns(int distance, long targets) {
        int next = end;
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            moves[next++] = (short) MoveCode.of(first(rest) - distance, first(rest));
        }
        end = next;
    }

    @Override
    public void addPromotions(int from, long targets) {
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            for (int piece = MoveCode.QUEEN; piece >= MoveCode.KNIGHT; piece--) {
                moves[end++] = (short) MoveCode.of(from, first(rest), piece);
            }
        }
    }
}
