package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Undecoded;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The input in the form that the lexers scan: one byte for each character, as in ISO-8859-1. A character that does not fit
 * is {@link #WIDE} there, and stands at the same index of a second array.
 */
public abstract class Characters {
    static final byte WIDE = (byte) 0x80;

    private Characters() {}

    public static Characters of(Reader reader) {
        return new Decoded(reader);
    }

    public static Characters of(InputStream bytes, Charset charset) {
        if (charset.equals(StandardCharsets.UTF_8)) {
            return new Utf8(bytes);
        }
        // If bytes were available, the JDK's reader would read again before it returns, and lose its text if that read
        // failed.
        InputStream oneReadAtATime = new FilterInputStream(bytes) {
            @Override
            public int available() {
                return 0;
            }
        };
        return new Decoded(Undecoded.marking(oneReadAtATime, charset));
    }

    /** Fills the arrays from one index up to at most another, which is at least 4 further. Returns the count, or -1 at the end. */
    abstract int read(byte[] bytes, char[] wide, int from, int to) throws IOException;

    private static byte narrow(char c) {
        return c <= 0xFF ? (byte) c : WIDE;
    }

    private static final class Decoded extends Characters {
        private final Reader reader;
        private final CharsetEncoder narrower = StandardCharsets.ISO_8859_1.newEncoder();

        Decoded(Reader reader) {
            this.reader = reader;
        }

        /** The encoder copies the characters many times faster than a loop. */
        @Override
        int read(byte[] bytes, char[] wide, int from, int to) throws IOException {
            int count = reader.read(wide, from, to - from);
            int end = from + count;
            for (int next = from; next < end; ) {
                CharBuffer rest = CharBuffer.wrap(wide, next, end - next);
                narrower.encode(rest, ByteBuffer.wrap(bytes, next, end - next), false);
                for (next = rest.position(); next < end && wide[next] > '~'; next++) {
                    bytes[next] = narrow(wide[next]);
                }
            }
            return count;
        }
    }

    /** Most of a file is ASCII, whose bytes need neither decoding nor copying. That reads engine games 1.4 times as fast. */
    private static final class Utf8 extends Characters {
        /** So many bytes are decoded from each one beyond ASCII on, since more such bytes tend to follow. */
        private static final int DECODED_AT_ONCE = 128;

        private final InputStream source;
        private final CharsetDecoder decoder = Undecoded.decoder(StandardCharsets.UTF_8);

        /** The bytes of a character whose last byte has not been read yet. */
        private byte[] unfinished = {};

        Utf8(InputStream source) {
            this.source = source;
        }

        @Override
        int read(byte[] bytes, char[] wide, int from, int to) throws IOException {
            System.arraycopy(unfinished, 0, bytes, from, unfinished.length);
            int fresh = from + unfinished.length;
            int count = source.read(bytes, fresh, to - fresh);
            int end = fresh + Math.max(count, 0);
            ByteBuffer words = EightBytes.view(bytes);
            int next = from;
            int filled = from;
            for (int before = -1; next < end && next > before; ) {
                before = next;
                int ascii = EightBytes.endOfAscii(words, next, end) - next;
                if (filled < next) {
                    System.arraycopy(bytes, next, bytes, filled, ascii);
                }
                next += ascii;
                filled += ascii;
                ByteBuffer encoded = ByteBuffer.wrap(bytes, next, Math.min(DECODED_AT_ONCE, end - next));
                CharBuffer decoded = CharBuffer.wrap(wide, filled, end - filled);
                decoder.decode(encoded, decoded, /* endOfInput= */ count < 0);
                next = encoded.position();
                for (; filled < decoded.position(); filled++) {
                    bytes[filled] = narrow(wide[filled]);
                }
            }
            unfinished = Arrays.copyOfRange(bytes, next, end);
            return count < 0 && filled == from ? -1 : filled - from;
        }
    }
}
