package dev.sissa.chess.packing;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Writes the fields of a packed form, for {@link ByteReader} to read. */
public final class ByteWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    public void writeByte(int value) {
        bytes.write(value);
    }

    public void writeBytes(byte[] values) {
        bytes.write(values, 0, values.length);
    }

    /** Unsigned LEB128: seven bits to a byte, lowest first, with the top bit set in all but the last. */
    public void writeNumber(long number) {
        long rest = number;
        for (; rest > 0x7F; rest >>>= 7) {
            writeByte((int) rest | 0x80);
        }
        writeByte((int) rest);
    }

    public byte[] toBytes() {
        return bytes.toByteArray();
    }

    /** The length in bytes, and then UTF-8. */
    public void writeText(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        writeNumber(encoded.length);
        writeBytes(encoded);
    }
}
