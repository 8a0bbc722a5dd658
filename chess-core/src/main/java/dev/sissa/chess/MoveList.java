package dev.sissa.chess;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveLister;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves of a position. They are listed only when one is asked for: the size is a count, and membership a check.
 *
 * <p>Threads may race to fill the two caches. Each writes the same value, and a listing has only final fields.
 */
@SuppressWarnings("serial") // no field is written: SerialMoveList takes the place of the whole
final class MoveList extends AbstractList<Move> implements RandomAccess, ChessValue {
    private static final long serialVersionUID = 1L;

    private final Position position;
    private int sizePlusOne;
    private @Nullable Listing listing;

    MoveList(Position position) {
        this.position = position;
    }

    /** The legal moves whose code, as the board spells it, passes a test. */
    static List<Move> select(Position position, IntPredicate test) {
        Listing all = new Listing(position);
        List<Move> selected = new ArrayList<>();
        for (int i = 0; i < all.size; i++) {
            if (test.test(all.codes[i])) {
                selected.add(Move.ofCode(position.board().orientMove(all.codes[i])));
            }
        }
        return Collections.unmodifiableList(selected);
    }

    @Override
    public int size() {
        int known = sizePlusOne;
        if (known == 0) {
            known = position.legalMoveCount() + 1;
            sizePlusOne = known;
        }
        return known - 1;
    }

    @Override
    public boolean isEmpty() {
        return !position.hasLegalMove();
    }

    @Override
    public boolean contains(@Nullable Object element) {
        return element instanceof Move move && position.isLegal(move);
    }

    @Override
    public Move get(int index) {
        Listing moves = listing();
        return position.vouchFor(moves.codes[Objects.checkIndex(index, moves.size)]);
    }

    @Override
    public Iterator<Move> iterator() {
        return new Cursor(position, listing());
    }

    private Listing listing() {
        Listing moves = listing;
        if (moves == null) {
            moves = new Listing(position);
            listing = moves;
            sizePlusOne = moves.size + 1;
        }
        return moves;
    }

    private Object writeReplace() {
        return new SerialMoveList(position);
    }

    private static final class Listing {
        private final short[] codes;
        private final int size;

        Listing(Position position) {
            Board board = position.board();
            if (position.isStandard()) {
                codes = new short[MoveLister.capacity(board)];
                size = MoveLister.list(board, codes, 0);
            } else {
                codes = new short[position.rules().capacity(board)];
                size = position.rules().generate(board, Bitboards.ALL, codes);
            }
        }
    }

    /** It copies the listing's fields, so that the JIT can keep them in registers. */
    private static final class Cursor implements Iterator<Move> {
        private final Position position;
        private final short[] codes;
        private final int size;
        private int next;

        Cursor(Position position, Listing moves) {
            this.position = position;
            codes = moves.codes;
            size = moves.size;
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
}
