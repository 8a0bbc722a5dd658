package dev.sissa.chess;

import java.io.InvalidObjectException;
import java.io.ObjectStreamException;
import java.io.Serializable;

/** What a stream holds in place of a {@link Move}. Stored streams depend on the names of this record and its part. */
record SerialMove(short packed) implements Serializable {
    private Object readResolve() throws ObjectStreamException {
        try {
            return Move.fromShort(packed);
        } catch (PackedFormException damaged) {
            throw new InvalidObjectException(damaged.getMessage());
        }
    }
}
