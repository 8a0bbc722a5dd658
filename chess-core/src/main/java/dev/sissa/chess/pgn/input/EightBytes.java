package dev.sissa.chess.pgn.input;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Tests eight characters at once, as the bytes of a {@code long} with the first character lowest. A test gives the top
 * bit of each byte that passes. Only the lowest such bit can be trusted, since a byte that passes may borrow from the next.
 */
public final class EightBytes {
    /** A scan may read this many bytes past the NUL that ends it. */
    static final int SLACK = 2 * Long.BYTES;

    private static final long ONES = 0x0101010101010101L;
    private static final long TOP_BITS = ONES << 7;

    private EightBytes() {}

    static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The index of the first byte beyond ASCII in a range, or the end of that range. */
    static int endOfAscii(ByteBuffer bytes, int from, int to) {
        int at = from;
        for (; at <= to - 4 * Long.BYTES; at += 4 * Long.BYTES) {
            long any = bytes.getLong(at)
                    | bytes.getLong(at + Long.BYTES)
                    | bytes.getLong(at + 2 * Long.BYTES)
                    | bytes.getLong(at + 3 * Long.BYTES);
            if ((any & TOP_BITS) != 0) {
                break;
            }
        }
        while (at < to && bytes.get(at) >= 0) {
            at++;
        }
        return at;
    }

    /** The characters that are not from the first to the last, which are both ASCII. */
    public static long outside(long eight, char first, char last) {
        return ((eight - first * ONES) | (eight + (Byte.MAX_VALUE - last) * ONES)) & TOP_BITS;
    }

    /** The characters that equal one. Those beyond ASCII may pass too. */
    public static long equalTo(long eight, char c) {
        return ((eight ^ (c * ONES)) - ONES) & TOP_BITS;
    }

    /** How many characters come before the first that has passed; 8 if none has. */
    public static int before(long passed) {
        return Long.numberOfTrailingZeros(passed) >>> 3;
    }

    /** The same for sixteen characters. Nothing predicts in which half the first lies, so there is no branch. */
    static int before(long passed, long passedNext) {
        int first = before(passed);
        return first + (before(passedNext) & -(first >>> 3));
    }
}
