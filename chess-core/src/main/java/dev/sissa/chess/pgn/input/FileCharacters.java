package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Undecoded;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.function.BiConsumer;

/**
 * The characters of a file from some byte on. Unlike an {@code InputStreamReader}, it knows at which byte its next
 * character begins, so that reading can later start there again.
 */
public final class FileCharacters extends Reader {
    private static final int CHUNK = 1 << 12;
    private static final int LONGEST_BYTE_ORDER_MARK = 4;

    private final RandomAccessFile file;
    private final long length;
    private final CharsetDecoder decoder;
    /** Told, before each chunk, of the offset of its first character and of its first byte. */
    private final BiConsumer<Long, Long> listener;

    private final ByteBuffer bytes = ByteBuffer.allocate(CHUNK);
    private final CharBuffer decoded;
    private long nextByte;
    private long nextCharacter;

    /** Several may share a file, each with its own position in it. Closing one leaves the file open. */
    public FileCharacters(
            RandomAccessFile file, long length, Charset charset, long firstByte, BiConsumer<Long, Long> listener)
            throws IOException {
        this.file = file;
        this.length = length;
        requireLength();
        this.listener = listener;
        decoder = Undecoded.decoder(charset);
        decoded = CharBuffer.allocate(CHUNK * (int) Math.ceil(decoder.maxCharsPerByte()));
        if (firstByte > 0) {
            decode(LONGEST_BYTE_ORDER_MARK); // a decoder of UTF-16 learns the byte order only from the start
        }
        nextByte = firstByte;
        ((Buffer) decoded).limit(0);
    }

    @Override
    public int read(char[] target, int offset, int most) throws IOException {
        if (!decoded.hasRemaining()) {
            listener.accept(nextCharacter, nextByte);
            decode(CHUNK);
            nextCharacter += decoded.remaining();
        }
        int count = Math.min(most, decoded.remaining());
        decoded.get(target, offset, count);
        return count == 0 && most > 0 ? -1 : count;
    }

    private void decode(int mostBytes) throws IOException {
        int count;
        synchronized (file) {
            file.seek(nextByte);
            count = Math.max(0, file.read(bytes.array(), 0, mostBytes));
        }
        // The casts pick the methods that Android has.
        ((Buffer) bytes).limit(count).position(0);
        ((Buffer) decoded).clear();
        decoder.decode(bytes, decoded, /* endOfInput= */ count < mostBytes);
        ((Buffer) decoded).flip();
        nextByte += bytes.position();
        if (count < mostBytes) {
            requireLength();
            decoder.reset();
        }
    }

    private void requireLength() throws IOException {
        if (file.length() < length) {
            throw new IOException("The file has become shorter since it was opened");
        }
    }

    @Override
    public void close() {}
}
