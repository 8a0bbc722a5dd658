package dev.sissa.chess.packing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/**
 * What a stream holds in place of a value that has a packed form. Stored streams depend on the names of this class and
 * its subclasses.
 */
public abstract class SerialBytes implements Serializable {
    private static final long serialVersionUID = 1L;

    private transient byte[] packed;

    protected SerialBytes(byte[] packed) {
        this.packed = packed;
    }

    /** Reads the value, or throws the error that says what is damaged. */
    protected abstract Object unpack(byte[] bytes);

    // Raw bytes and not an array field, which the stream would allocate at whatever length damaged data claims.
    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.write(packed);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        packed = readRest(in);
    }

    protected final Object readResolve() throws InvalidObjectException {
        try {
            return unpack(packed);
        } catch (RuntimeException damaged) {
            InvalidObjectException invalid = new InvalidObjectException(damaged.getMessage());
            invalid.initCause(damaged);
            throw invalid;
        }
    }

    /** As {@code readAllBytes}, which Android lacks before API 33. */
    public static byte[] readRest(InputStream in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[256];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            bytes.write(buffer, 0, count);
        }
        return bytes.toByteArray();
    }
}
