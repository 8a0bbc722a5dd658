package dev.sissa.chess.packing;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Function;

/** Reads the fields of a packed form, and names the field and the offset of whatever is wrong with one. */
public final class ByteReader {
    private final byte[] bytes;
    private final Function<String, ? extends RuntimeException> errors;
    private int fieldStart;
    private int offset;

    /** The function makes the error for a problem, since this package knows no type of the API. */
    public ByteReader(byte[] bytes, Function<String, ? extends RuntimeException> errors) {
        this.bytes = bytes;
        this.errors = errors;
    }

    /** The number of all bytes, read or not. */
    public int length() {
        return bytes.length;
    }

    /** Reads the version, of which there are those from 1 to the latest. */
    public int readVersion(int latest) {
        int version = readByte("version");
        if (version < 1 || version > latest) {
            throw error("version " + version + " is unknown; the bytes are something else, or from a later release");
        }
        return version;
    }

    public int readByte(String field) {
        fieldStart = offset;
        return next(field);
    }

    public byte[] readBytes(String field, int count) {
        fieldStart = offset;
        requireBytes(field, count);
        offset += count;
        return Arrays.copyOfRange(bytes, fieldStart, offset);
    }

    /** Reads what {@link ByteWriter#writeEightBytes} writes. */
    public long readEightBytes(String field) {
        fieldStart = offset;
        requireBytes(field, Long.BYTES);
        long value = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            value = value << Byte.SIZE | (bytes[offset + i] & 0xFF);
        }
        offset += Long.BYTES;
        return value;
    }

    /** Reads what {@link ByteWriter#writeText} writes. */
    public String readText(String field, int mostBytes) {
        return new String(readBytes(field, readInt("length of the " + field, 0, mostBytes)), StandardCharsets.UTF_8);
    }

    public int readInt(String field, int least, int most) {
        return (int) readLong(field, least, most);
    }

    /** Reads what {@link ByteWriter#writeNumber} writes. */
    public long readLong(String field, long least, long most) {
        fieldStart = offset;
        long number = 0;
        int part = 0x80;
        for (int shift = 0; part > 0x7F; shift += 7) {
            if (shift == Long.SIZE - 1) {
                throw error("the " + field + " is too long");
            }
            part = next(field);
            number |= (part & 0x7FL) << shift;
        }
        if (number < least || number > most) {
            throw error("the " + field + " is " + number + ", not from " + least + " to " + most);
        }
        return number;
    }

    private int next(String field) {
        requireBytes(field, 1);
        return bytes[offset++] & 0xFF;
    }

    private void requireBytes(String field, int count) {
        if (count > bytes.length - offset) {
            throw error("the bytes end before the " + field + " is complete");
        }
    }

    /** A value has one packed form. Any other bytes that read as it have padding, leftovers or a stray flag. */
    public void requireExactly(byte[] repacked) {
        if (!Arrays.equals(bytes, repacked)) {
            int mismatch = 0;
            while (mismatch < Math.min(bytes.length, repacked.length) && bytes[mismatch] == repacked[mismatch]) {
                mismatch++;
            }
            fieldStart = mismatch;
            throw error(mismatch == repacked.length ? "more bytes follow the end" : "no release writes this byte here");
        }
    }

    /** The error for a problem with the field that was read last. */
    public RuntimeException error(String problem) {
        return errors.apply("at byte " + fieldStart + ", " + problem);
    }
}
