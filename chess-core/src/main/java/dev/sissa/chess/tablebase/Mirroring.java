package dev.sissa.chess.tablebase;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Bitboards;

/** The eight symmetries of the board, each a sum of the constants here. Files and ranks are mirrored first. */
final class Mirroring {
    private static final int SQUARE_BITS = 6;
    private static final int SQUARE_MASK = 63;

    static final int FILES = 7;
    static final int RANKS = Bitboards.FLIP;

    /** Exchanges file and rank, by turning the six bits of a square three places round. */
    static final int DIAGONAL = 3 << SQUARE_BITS;

    private Mirroring() {}

    static int ofSquare(int mirroring, int square) {
        int mirrored = (square ^ mirroring) & SQUARE_MASK;
        return (mirrored << SQUARE_BITS | mirrored) >>> (mirroring >>> SQUARE_BITS) & SQUARE_MASK;
    }

    /** Mirrors a set that is not empty. Most sets hold one piece, so the first is done outside the loop. */
    static long ofSquares(int mirroring, long squares) {
        long mirrored = bit(ofSquare(mirroring, first(squares)));
        for (long rest = withoutFirst(squares); rest != 0; rest = withoutFirst(rest)) {
            mirrored |= bit(ofSquare(mirroring, first(rest)));
        }
        return mirrored;
    }

    /** The mirroring that brings a square to the files a to d. */
    static int toQueenside(int square) {
        return (square >>> 2 & 1) * FILES;
    }

    /** The mirroring that brings a square to the ranks 1 to 4. */
    static int toLowerHalf(int square) {
        return (square >>> 5) * RANKS;
    }
}
