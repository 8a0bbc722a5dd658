package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.perft.vector.Lanes.LONGS;
import static dev.sissa.chess.perft.vector.Lanes.WIDTH;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveLister;
import jdk.incubator.vector.LongVector;

/** Boards waiting to be counted, one array for each of their sets. Castling rights and en passant are not kept. */
final class Batch {
    /** The size at which a batch is counted. A smaller one pays more for starting each pass; a larger one for cache misses. */
    static final int FULL = 200;

    /** Room for the children of one more board, and for the last vector to overhang. */
    static final int CAPACITY = FULL + MoveLister.MAX_MOVES + WIDTH;

    final long[] us = new long[CAPACITY];
    final long[] them = new long[CAPACITY];
    final long[] pawns = new long[CAPACITY];
    final long[] knights = new long[CAPACITY];
    final long[] diagonalSliders = new long[CAPACITY];
    final long[] straightSliders = new long[CAPACITY];
    int size;

    // Whether any board may have such a piece. In an ending, whole passes can be left out.
    boolean hasKnights;
    private boolean hasDiagonalSliders;
    private boolean hasStraightSliders;

    long[] sliders(Axis axis) {
        return axis.isStraight() ? straightSliders : diagonalSliders;
    }

    boolean hasSliders(Axis axis) {
        return axis.isStraight() ? hasStraightSliders : hasDiagonalSliders;
    }

    void clear() {
        size = 0;
        hasKnights = false;
        hasDiagonalSliders = false;
        hasStraightSliders = false;
    }

    private void notePieces(Board board) {
        hasKnights |= board.knights != 0;
        hasDiagonalSliders |= board.diagonalSliders != 0;
        hasStraightSliders |= board.straightSliders != 0;
    }

    void add(Board board) {
        notePieces(board);
        int i = size++;
        us[i] = board.us;
        them[i] = board.them;
        pawns[i] = board.pawns;
        knights[i] = board.knights;
        diagonalSliders[i] = board.diagonalSliders;
        straightSliders[i] = board.straightSliders;
    }

    /**
     * Adds the boards that plain moves of theirs lead to, which move one piece and capture only where it lands.
     *
     * @param before the board before the moves, as the side that will then be to move sees it
     * @param moves move codes as the moving side sees them
     */
    void addAfter(Board before, long[] moves, int count) {
        notePieces(before);
        LongVector one = LongVector.broadcast(LONGS, 1L);
        for (int i = 0; i < count; i += WIDTH) {
            LongVector codes = LongVector.fromArray(LONGS, moves, i);
            // A shift uses only the low six bits of its count, so the squares need no masking.
            LongVector from = codes.lanewise(XOR, Bitboards.FLIP);
            LongVector to = codes.lanewise(LSHR, 6).lanewise(XOR, Bitboards.FLIP);
            LongVector arrival = one.lanewise(LSHL, to);
            LongVector kept = one.lanewise(LSHL, from).or(arrival).not();
            int at = size + i;
            kept.and(before.us).intoArray(us, at);
            kept.and(before.them).or(arrival).intoArray(them, at);
            LongVector set = LongVector.broadcast(LONGS, before.pawns);
            set.lanewise(LSHR, from)
                    .and(one)
                    .lanewise(LSHL, to)
                    .or(set.and(kept))
                    .intoArray(pawns, at);
            set = LongVector.broadcast(LONGS, before.knights);
            set.lanewise(LSHR, from)
                    .and(one)
                    .lanewise(LSHL, to)
                    .or(set.and(kept))
                    .intoArray(knights, at);
            set = LongVector.broadcast(LONGS, before.diagonalSliders);
            set.lanewise(LSHR, from)
                    .and(one)
                    .lanewise(LSHL, to)
                    .or(set.and(kept))
                    .intoArray(diagonalSliders, at);
            set = LongVector.broadcast(LONGS, before.straightSliders);
            set.lanewise(LSHR, from)
                    .and(one)
                    .lanewise(LSHL, to)
                    .or(set.and(kept))
                    .intoArray(straightSliders, at);
        }
        size += count;
    }

    /** Makes the lanes that overhang the last board count as no moves. */
    void padLastVector() {
        LongVector.zero(LONGS).intoArray(us, size);
    }
}
