package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.bit;
import static java.lang.Long.bitCount;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Captures;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.packing.JsonList;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntPredicate;

/** All or some of a position's legal moves, which have been generated. */
final class ListedMoves extends AbstractList<Move> implements RandomAccess, ChessValue {
    private static final long serialVersionUID = 1L;

    private final Position position;

    /** The moves as the board spells them. */
    private final short[] codes;

    private final int size;

    private ListedMoves(Position position, short[] codes, int size) {
        this.position = position.forListing();
        this.codes = codes;
        this.size = size;
    }

    static ListedMoves all(Position position) {
        Board board = position.board();
        if (position.isStandard()) {
            MoveLister lister = MoveLister.all(board);
            return new ListedMoves(position, lister.moves(), lister.size());
        }
        return ofSquares(position, Bitboards.ALL);
    }

    private static ListedMoves ofSquares(Position position, long origins) {
        short[] codes = new short[origins == 0 ? 0 : position.rules().capacity(position.board())];
        int size = origins == 0 ? 0 : position.rules().generate(position.board(), origins, codes);
        return new ListedMoves(position, codes, size);
    }

    static List<Move> from(Position position, int square) {
        short[] codes = new short[MoveLister.MOST_MOVES_OF_A_PIECE];
        return new ListedMoves(position, codes, position.rules().generate(position.board(), bit(square), codes));
    }

    static List<Move> captures(Position position) {
        Board board = position.board();
        long movers = Captures.attackers(board);
        if (!position.isStandard()) {
            return ofSquares(position, movers).filtered(board::isCapture);
        }
        short[] codes = new short[MoveLister.MOST_CAPTURES_OF_A_PIECE * bitCount(movers)];
        int size = movers == 0 ? 0 : MoveLister.list(board, movers, board.them, codes);
        return new ListedMoves(position, codes, size);
    }

    static List<Move> promotions(Position position) {
        Board board = position.board();
        return ofSquares(position, board.us & board.pawns & Bitboards.RANK_7);
    }

    /** Keeps the moves whose code passes a test. It reuses the array, so this list must be new and is then of no use. */
    List<Move> filtered(IntPredicate test) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (test.test(codes[i])) {
                codes[kept++] = codes[i];
            }
        }
        return new ListedMoves(position, codes, kept);
    }

    /** The given moves in their order, each of which is checked. */
    static List<Move> of(Position position, List<Move> moves) {
        short[] codes = new short[moves.size()];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = (short) position.checked(moves.get(i));
        }
        return new ListedMoves(position, codes, codes.length);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Move get(int index) {
        return position.vouchFor(codes[Objects.checkIndex(index, size)]);
    }

    @Override
    public Iterator<Move> iterator() {
        return new Cursor(position, codes, size);
    }

    private Object writeReplace() {
        return new SerialMoveList.Selection(position, new ArrayList<>(this));
    }

    /** It copies the list's fields, so that the JIT can keep them in registers. */
    private static final class Cursor implements Iterator<Move> {
        private final Position position;
        private final short[] codes;
        private final int size;
        private int next;

        Cursor(Position position, short[] codes, int size) {
            this.position = position;
            this.codes = codes;
            this.size = size;
        }

        @Override
        public boolean hasNext() {
            return next < size;
        }

        @Override
        public Move next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return position.vouchFor(codes[next++]);
        }
    }

    /** Jackson's default typing writes the name of this class, and reads the moves back through here. */
    @JsonCreator
    private static List<Move> fromJson(JsonList<Move> moves) {
        return List.copyOf(moves);
    }
}
