package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.flip;

import dev.sissa.chess.internal.Board;
import java.util.Arrays;

/**
 * The positions that a search has met, numbered from 0, each with its parent. A position takes five longs, and they
 * are stored in pages so that growing copies nothing.
 */
final class SearchTree {
    static final int NONE = -1;
    static final int ROOT = 0;

    /** The most positions that the index can hold. */
    static final int CAPACITY = 1 << 29;

    private static final int PAGE_SIZE = 256;
    private static final int WORDS = 5;

    private long[][] pages = new long[4][];
    private int size;

    /** Open addressing. A slot holds a position's number plus one, or 0. */
    private int[] index = new int[4 * PAGE_SIZE];

    SearchTree(Board root) {
        add(root, NONE);
    }

    int size() {
        return size;
    }

    /** Adds a position and returns its number, or {@link #NONE} if it is here already. */
    int add(Board board, int parent) {
        if (size > index.length / 8 * 5) {
            growIndex();
        }
        int slot = slotOf(board);
        if (index[slot] != 0) {
            return NONE;
        }
        if (size % PAGE_SIZE == 0) {
            addPage();
        }
        long[] page = pages[size / PAGE_SIZE];
        int at = size % PAGE_SIZE * WORDS;
        page[at] = board.us;
        page[at + 1] = diagonalPlane(board);
        page[at + 2] = straightPlane(board);
        page[at + 3] = shortRangePlane(board);
        page[at + 4] = (long) parent << 32 | board.flags();
        index[slot] = ++size;
        return size - 1;
    }

    int parent(int node) {
        return (int) (pages[node / PAGE_SIZE][node % PAGE_SIZE * WORDS + 4] >> 32);
    }

    Board board(int node) {
        long[] page = pages[node / PAGE_SIZE];
        int at = node % PAGE_SIZE * WORDS;
        return unpack(page[at], page[at + 1], page[at + 2], page[at + 3], (int) page[at + 4]);
    }

    // Three bitboards encode the six piece types. A knight is short-range and diagonal, and a king short-range and
    // straight.
    private static long diagonalPlane(Board board) {
        return board.diagonalSliders | board.knights;
    }

    private static long straightPlane(Board board) {
        return board.straightSliders | board.kings();
    }

    private static long shortRangePlane(Board board) {
        return board.occupied() & ~(board.diagonalSliders | board.straightSliders);
    }

    private static Board unpack(long us, long diagonal, long straight, long shortRange, int flags) {
        long them = (diagonal | straight | shortRange) ^ us;
        long pawns = shortRange & ~(diagonal | straight);
        long knights = shortRange & diagonal;
        long diagonalSliders = diagonal & ~shortRange;
        long straightSliders = straight & ~shortRange;
        long castlingRooks = (flags & 0xFFL) | (flags >> 8 & 0xFFL) << 56;
        long enPassant = (flags >> 16 & 0xFFL) << 40;
        if (flags >> 24 == 0) {
            return Board.of(
                    us, them, pawns, knights, diagonalSliders, straightSliders, castlingRooks, enPassant, false);
        }
        return Board.of(
                flip(them),
                flip(us),
                flip(pawns),
                flip(knights),
                flip(diagonalSliders),
                flip(straightSliders),
                flip(castlingRooks),
                flip(enPassant),
                true);
    }

    /** The slot that holds this position, or the free one where it belongs. */
    private int slotOf(Board board) {
        int slot = board.hashCode() & (index.length - 1);
        while (index[slot] != 0 && !holds(index[slot] - 1, board)) {
            slot = (slot + 1) & (index.length - 1);
        }
        return slot;
    }

    private boolean holds(int node, Board board) {
        long[] page = pages[node / PAGE_SIZE];
        int at = node % PAGE_SIZE * WORDS;
        return page[at] == board.us
                && page[at + 1] == diagonalPlane(board)
                && page[at + 2] == straightPlane(board)
                && page[at + 3] == shortRangePlane(board)
                && (int) page[at + 4] == board.flags();
    }

    private void addPage() {
        int number = size / PAGE_SIZE;
        if (number == pages.length) {
            pages = Arrays.copyOf(pages, 2 * number);
        }
        pages[number] = new long[PAGE_SIZE * WORDS];
    }

    private void growIndex() {
        index = new int[2 * index.length];
        for (int node = 0; node < size; node++) {
            index[slotOf(board(node))] = node + 1;
        }
    }
}
