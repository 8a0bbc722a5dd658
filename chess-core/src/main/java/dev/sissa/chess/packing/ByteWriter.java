package dev.sissa.chess.packing;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes the fields of a packed form, for {@link ByteReader} to read. It is no stream, because those lock at each byte. */
public final class ByteWriter {
    private byte[] bytes;
    private int end;

    public ByteWriter() {
        this(128);
    }

    /** A writer that is given the exact length copies nothing. */
    public ByteWriter(int expectedLength) {
        bytes = new byte[expectedLength];
    }

    /** The number of bytes that {@link #writeNumber} takes. */
    public static int lengthOf(long number) {
        return (Long.SIZE + 6 - Long.numberOfLeadingZeros(number | 1)) / 7;
    }

    public void writeByte(int value) {
        makeRoom(1);
        bytes[end++] = (byte) value;
    }

    public void writeBytes(byte[] values) {
        makeRoom(values.length);
        System.arraycopy(values, 0, bytes, end, values.length);
        end += values.length;
    }

    /** The highest byte comes first. */
    public void writeEightBytes(long value) {
        makeRoom(Long.BYTES);
        for (int i = 0; i < Long.BYTES; i++) {
            bytes[end + i] = (byte) (value >>> (Long.SIZE - Byte.SIZE * (i + 1)));
        }
        end += Long.BYTES;
    }

    /** Unsigned LEB128: seven bits to a byte, lowest first, with the top bit set in all but the last. */
    public void writeNumber(long number) {
        long rest = number;
        for (; rest > 0x7F; rest >>>= 7) {
            writeByte((int) rest | 0x80);
        }
        writeByte((int) rest);
    }

    /** The length in bytes, and then UTF-8. */
    public void writeText(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        writeNumber(encoded.length);
        writeBytes(encoded);
    }

    private void makeRoom(int count) {
        if (count > bytes.length - end) {
            bytes = Arrays.copyOf(bytes, 2 * end + count);
        }
    }

    /** Returns what has been written so far. A full array is handed over, since any further field moves to a larger one. */
    public byte[] toBytes() {
        return end == bytes.length ? bytes : Arrays.copyOf(bytes, end);
    }
}
