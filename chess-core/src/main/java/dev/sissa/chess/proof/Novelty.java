package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.bit;

import dev.sissa.chess.internal.Board;

/**
 * A novelty measure, as in width-based planning, which keeps the search from shuffling pieces where the heuristic is
 * flat. Among positions with a similar estimate, the first to be expanded are those that put a piece on a square for
 * the first time. Next come those with a new pair of piece placements, and then the rest. No position is dropped, so
 * the search stays exhaustive.
 */
final class Novelty {
    private static final int NEW_SQUARE = 0;
    private static final int NEW_PAIR = 16;
    private static final int NOTHING_NEW = 60;

    private static final int LEVELS = 64;
    private static final int ESTIMATES_PER_LEVEL = 2;
    private static final int KINDS = PieceKind.values().length;
    private static final int SETS_PER_SIDE = 5;

    /**
     * The squares on which the other pieces have been seen, by level of the estimate and then by the side, kind and
     * square of the piece that moved.
     */
    private final long[][][] seenTogether = new long[LEVELS][][];

    /** Records a position, and returns how long it should wait, in the estimate's units. */
    int delay(Board board, int arrival, int estimate) {
        int level = Math.min(estimate / ESTIMATES_PER_LEVEL, LEVELS - 1);
        if (seenTogether[level] == null) {
            seenTogether[level] = new long[2 * KINDS * 64][];
        }
        int piece = PieceKind.at(board, bit(arrival)).ordinal() + (board.blackToMove ? KINDS : 0);
        int key = 64 * piece + arrival;
        boolean newSquare = seenTogether[level][key] == null;
        if (newSquare) {
            seenTogether[level][key] = new long[2 * SETS_PER_SIDE];
        }
        long[] seen = seenTogether[level][key];
        long fresh = markSide(seen, 0, board, board.us) | markSide(seen, SETS_PER_SIDE, board, board.them);
        return newSquare ? NEW_SQUARE : fresh != 0 ? NEW_PAIR : NOTHING_NEW;
    }

    private static long markSide(long[] seen, int start, Board board, long side) {
        return mark(seen, start, side & board.pawns)
                | mark(seen, start + 1, side & board.knights)
                | mark(seen, start + 2, side & board.diagonalSliders)
                | mark(seen, start + 3, side & board.straightSliders)
                | mark(seen, start + 4, side & board.kings());
    }

    private static long mark(long[] seen, int index, long squares) {
        long fresh = squares & ~seen[index];
        seen[index] |= squares;
        return fresh;
    }
}
