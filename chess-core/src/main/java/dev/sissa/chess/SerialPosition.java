package dev.sissa.chess;

import dev.sissa.chess.packing.SerialBytes;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/** What a stream holds in place of a {@link Position}. Stored streams depend on this class's name. */
final class SerialPosition implements Serializable {
    private static final long serialVersionUID = 1L;

    private transient Position position;

    SerialPosition(Position position) {
        this.position = position;
    }

    // Raw bytes and not an array field, which the stream would allocate at whatever length damaged data claims.
    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.write(position.toBytes());
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        try {
            position = Position.fromBytes(SerialBytes.readRest(in));
        } catch (PackedFormException damaged) {
            throw new InvalidObjectException(damaged.getMessage());
        }
    }

    private Object readResolve() {
        return position;
    }
}
