package dev.sissa.chess;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.packing.JsonList;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves of a position. They are listed only when one is asked for: the size is a count, and membership a check.
 *
 * <p>Threads may race to fill the two caches. Each writes the same value, and a listing has only final fields.
 */
final class MoveList extends AbstractList<Move> implements RandomAccess, ChessValue {
    private static final long serialVersionUID = 1L;

    private final Position position;
    private int sizePlusOne;
    private boolean hasPicked;
    private @Nullable ListedMoves listing;

    MoveList(Position position) {
        this.position = position;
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

    /** A loop starts at 0. Any other first index is likely a random choice, for which no list is needed. */
    @Override
    public Move get(int index) {
        if (index > 0 && listing == null && !hasPicked && position.isStandard()) {
            hasPicked = true;
            int code = MoveLister.pick(position.board(), index);
            if (code >= 0) {
                return position.forListing().vouchFor(code);
            }
        }
        return listing().get(index);
    }

    @Override
    public Iterator<Move> iterator() {
        return listing().iterator();
    }

    private ListedMoves listing() {
        ListedMoves moves = listing;
        if (moves == null) {
            moves = ListedMoves.all(position);
            listing = moves;
            sizePlusOne = moves.size() + 1;
        }
        return moves;
    }

    private Object writeReplace() {
        return new SerialMoveList(position);
    }

    /** Jackson's default typing writes the name of this class, and reads the moves back through here. */
    @JsonCreator
    private static List<Move> fromJson(JsonList<Move> moves) {
        return List.copyOf(moves);
    }
}
