package dev.sissa.chess;

import java.io.Serializable;
import java.util.Objects;

/** What a stream holds in place of a {@link MoveList}. Stored streams depend on the names of this record and its part. */
record SerialMoveList(Position position) implements Serializable {
    SerialMoveList {
        Objects.requireNonNull(position);
    }

    private Object readResolve() {
        return position.legalMoves();
    }
}
