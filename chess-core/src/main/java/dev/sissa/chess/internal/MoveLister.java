package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import java.util.Arrays;

/**
 * Writes legal moves into an array.
 *
 * <p>Nothing predicts how many moves a piece has, and a loop over them ends in a mispredicted branch. So a full list is
 * written in batches: eight places are filled whether or not the set has eight moves, and the next set overwrites the rest.
 * That saves a sixth of a loop over the moves.
 */
public final class MoveLister extends MoveSets {
    /** More than any board has: 16 pieces at most can reach one square. Boards with 270 moves exist. */
    public static final int MAX_MOVES = 64 * 16;

    /** No piece has more moves than a queen in the centre. */
    public static final int MOST_MOVES_OF_A_PIECE = 27;

    /** A piece captures in eight directions at most, and a pawn in two with four promotions each. */
    public static final int MOST_CAPTURES_OF_A_PIECE = 8;

    private static final int BATCH = 8;

    /** Hardly any position of a game has more than 64 moves. */
    private static final int USUAL_CAPACITY = 64 + BATCH;

    // The code of a move is its to-square times one of these, plus the from-square or less the pawn's distance.
    private static final int PIECE_FACTOR = MoveCode.of(0, 1);
    private static final int PAWN_FACTOR = MoveCode.of(1, 1);

    private static final short[] NO_MOVES = {};

    private enum Mode {
        EACH,
        BATCHES,
        /** Only one move is kept: {@link #end} starts below 0, and the wanted move is the one that would be written at 0. */
        PICK
    }

    private final Mode mode;
    private short[] moves;
    private int end;
    private int picked = -1;

    public MoveLister(short[] moves, int start) {
        this(moves, start, Mode.EACH);
    }

    private MoveLister(short[] moves, int start, Mode mode) {
        this.moves = moves;
        this.end = start;
        this.mode = mode;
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

    /** Lists all moves in an array of its own, which grows if it must. */
    public static MoveLister all(Board board) {
        MoveLister lister = new MoveLister(new short[USUAL_CAPACITY], 0, Mode.BATCHES);
        lister.generate(board);
        return lister;
    }

    /** Returns the move that has an index among all, or -1 if there are fewer. A random choice takes a quarter less time than from a list. */
    public static int pick(Board board, int index) {
        MoveLister lister = new MoveLister(NO_MOVES, -index, Mode.PICK);
        lister.generate(board);
        return lister.picked;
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

    public short[] moves() {
        return moves;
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
        if (mode == Mode.BATCHES) {
            writeBatch(targets, PIECE_FACTOR, from);
        } else {
            take(targets, PIECE_FACTOR, from);
        }
    }

    /** Pawns have few captures, so those are not worth a batch. */
    @Override
    public void addPawns(int distance, long targets) {
        if (mode == Mode.BATCHES && distance % 8 == 0) {
            writeBatch(targets, PAWN_FACTOR, -distance);
        } else {
            take(targets, PAWN_FACTOR, -distance);
        }
    }

    @Override
    public void addPromotions(int from, long targets) {
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            for (int piece = MoveCode.QUEEN; piece >= MoveCode.KNIGHT; piece--) {
                take(Long.lowestOneBit(rest), PIECE_FACTOR, MoveCode.of(from, 0, piece));
            }
        }
    }

    private void take(long targets, int factor, int offset) {
        if (mode != Mode.PICK) {
            writeEach(targets, factor, offset);
            return;
        }
        int before = -end;
        end += bitCount(targets);
        if ((before | (end - 1)) >= 0) {
            long rest = targets;
            for (int skipped = 0; skipped < before; skipped++) {
                rest = withoutFirst(rest);
            }
            picked = first(rest) * factor + offset;
        }
    }

    private void writeEach(long targets, int factor, int offset) {
        int next = end;
        for (long rest = targets; rest != 0; rest = withoutFirst(rest)) {
            withRoomAt(next)[next++] = (short) (first(rest) * factor + offset);
        }
        end = next;
    }

    private void writeBatch(long targets, int factor, int offset) {
        int next = end;
        short[] places = withRoomAt(next + BATCH - 1);
        long rest = targets;
        places[next] = (short) (first(rest) * factor + offset);
        places[next + 1] = (short) (first(rest &= rest - 1) * factor + offset);
        places[next + 2] = (short) (first(rest &= rest - 1) * factor + offset);
        places[next + 3] = (short) (first(rest &= rest - 1) * factor + offset);
        places[next + 4] = (short) (first(rest &= rest - 1) * factor + offset);
        places[next + 5] = (short) (first(rest &= rest - 1) * factor + offset);
        places[next + 6] = (short) (first(rest &= rest - 1) * factor + offset);
        places[next + 7] = (short) (first(rest &= rest - 1) * factor + offset);
        rest &= rest - 1;
        end = next + bitCount(targets ^ rest);
        writeEach(rest, factor, offset);
    }

    private short[] withRoomAt(int index) {
        if (index >= moves.length) {
            moves = Arrays.copyOf(moves, 2 * index);
        }
        return moves;
    }
}
