package dev.sissa.chess;

import java.io.Serializable;

/** What a stream holds in place of a {@link RepetitionKey}. Stored streams depend on the names of this record and its parts. */
record SerialRepetitionKey(Position position) implements Serializable {
    private Object readResolve() {
        return position.repetitionKey();
    }
}
