package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.bit;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Captures;
import dev.sissa.chess.internal.MoveLister;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Some of a position's legal moves, generated without the others. */
@SuppressWarnings("serial") // no field is written: a list of the JDK's takes the place of the whole
final class SelectedMoves extends AbstractList<Move> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1L;
    // The most that one piece can have.
    private static final int MOVES_OF_A_QUEEN = 27;
    private static final int CAPTURES = 8;
    private static final int PROMOTIONS = 12;

    private final short[] codes;
    private final int size;

    /** What a code is xor-ed with to name real squares. */
    private final int orientation;

    private SelectedMoves(Board board, long movers, long wanted, int mostForEach) {
        codes = new short[mostForEach * bitCount(movers)];
        size = movers == 0 ? 0 : MoveLister.list(board, movers, wanted, codes);
        orientation = board.orientMove(0);
    }

    static List<Move> from(Board board, int square) {
        return new SelectedMoves(board, board.us & bit(square), Bitboards.ALL, MOVES_OF_A_QUEEN);
    }

    static List<Move> captures(Board board) {
        return new SelectedMoves(board, Captures.attackers(board), board.them, CAPTURES);
    }

    static List<Move> promotions(Board board) {
        return new SelectedMoves(board, board.us & board.pawns & Bitboards.RANK_7, Bitboards.ALL, PROMOTIONS);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Move get(int index) {
        return Move.ofCode(codes[Objects.checkIndex(index, size)] ^ orientation);
    }

    private Object writeReplace() {
        return Collections.unmodifiableList(new ArrayList<>(this));
    }
}
