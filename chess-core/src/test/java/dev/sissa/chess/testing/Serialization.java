package dev.sissa.chess.testing;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamConstants;

/** Java serialization to and from bytes. */
public final class Serialization {
    private Serialization() {}

    public static byte[] write(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    public static Object read(byte[] bytes) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return in.readObject();
        }
    }

    public static <T> T copy(T value, Class<T> type) throws IOException, ClassNotFoundException {
        return type.cast(read(write(value)));
    }

    /** A stream that names a class itself, with no fields, where its proxy belongs. */
    public static byte[] withoutProxy(Class<?> type) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeShort(ObjectStreamConstants.STREAM_MAGIC);
        out.writeShort(ObjectStreamConstants.STREAM_VERSION);
        out.write(new byte[] {ObjectStreamConstants.TC_OBJECT, ObjectStreamConstants.TC_CLASSDESC});
        out.writeUTF(type.getName());
        out.writeLong(1);
        out.writeByte(ObjectStreamConstants.SC_SERIALIZABLE);
        out.writeShort(0);
        out.write(new byte[] {ObjectStreamConstants.TC_ENDBLOCKDATA, ObjectStreamConstants.TC_NULL});
        return bytes.toByteArray();
    }
}
