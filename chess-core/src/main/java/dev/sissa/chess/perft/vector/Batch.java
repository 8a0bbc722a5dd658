package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.perft.vector.Lanes.LONGS;
import static dev.sissa.chess.perft.vector.Lanes.WIDTH;

import dev.sissa.chess.internal.Board;
import jdk.incubator.vector.LongVector;

/** Boards that wait to be counted, with one array for each of their bitboards. The en passant square is not kept. */
final class Batch {
    /** The size at which a batch is counted. A smaller batch starts each loop more often, and a larger one misses the cache. */
    static final int FULL = 200;

    /** The last vector may reach past the last board. */
    static final int CAPACITY = FULL + WIDTH;

    final long[] us = new long[CAPACITY];
    final long[] them = new long[CAPACITY];
    final long[] pawns = new long[CAPACITY];
    final long[] knights = new long[CAPACITY];
    final long[] diagonalSliders = new long[CAPACITY];
    final long[] straightSliders = new long[CAPACITY];
    final long[] castlingRooks = new long[CAPACITY];
    int size;

    // Whether any board may have such a piece. If none has, the loops for that piece are skipped.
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

    void add(Board board) {
        hasKnights |= board.knights != 0;
        hasDiagonalSliders |= board.diagonalSliders != 0;
        hasStraightSliders |= board.straightSliders != 0;
        int i = size++;
        castlingRooks[i] = board.ourCastlingRooks();
        us[i] = board.us;
        them[i] = board.them;
        pawns[i] = board.pawns;
        knights[i] = board.knights;
        diagonalSliders[i] = board.diagonalSliders;
        straightSliders[i] = board.straightSliders;
    }

    /** Empties the lanes after the last board, so that they count no moves. */
    void padLastVector() {
        LongVector.zero(LONGS).intoArray(us, size);
    }
}
