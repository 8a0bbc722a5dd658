package dev.sissa.chess;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;

/** What a stream holds in place of a {@link MoveList}. Stored streams depend on the names of this record and its part. */
record SerialMoveList(Position position) implements Serializable {
    SerialMoveList {
        Objects.requireNonNull(position);
    }

    private Object readResolve() {
        return position.legalMoves();
    }

    /** The same for {@link ListedMoves}. */
    record Selection(Position position, List<Move> moves) implements Serializable {
        private Object readResolve() throws InvalidObjectException {
            if (position == null || moves == null || !position.legalMoves().containsAll(moves)) {
                throw new InvalidObjectException("A list of legal moves holds another move, or lacks its position");
            }
            return ListedMoves.of(position, moves);
        }
    }
}
