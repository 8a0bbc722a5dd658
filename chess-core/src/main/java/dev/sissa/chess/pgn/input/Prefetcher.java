package dev.sissa.chess.pgn.input;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Lets other threads read, decompress and decode the next characters while one thread scans the present ones. What they
 * meet, be it the end or a failure, is passed on after the characters before it.
 */
final class Prefetcher {
    private static final int BLOCK = 1 << 14;
    private static final int MOST_BLOCKS = 16;

    private final Reader source;
    private final Queue<CharBuffer> blocks = new ConcurrentLinkedQueue<>();

    // The lock on this object guards the source and these two.
    private boolean ended;
    private @Nullable Throwable failure;

    Prefetcher(Reader source) {
        this.source = source;
    }

    /** Reads one block ahead. It returns false if no more is needed now. */
    synchronized boolean prefetch() {
        if (ended || blocks.size() >= MOST_BLOCKS) {
            return false;
        }
        try {
            char[] block = new char[BLOCK];
            int count = source.read(block);
            ended = count < 0;
            blocks.add(CharBuffer.wrap(block, 0, Math.max(count, 0)));
        } catch (IOException | RuntimeException | Error e) {
            ended = true;
            failure = e;
        }
        return true;
    }

    /** Reads as a {@link Reader} does. Only one thread at a time may call it. */
    int read(char[] target, int offset, int most) throws IOException {
        if (blocks.isEmpty()) {
            synchronized (this) {
                if (blocks.isEmpty()) {
                    return readSource(target, offset, most);
                }
            }
        }
        CharBuffer block = blocks.element();
        int count = Math.min(most, block.remaining());
        block.get(target, offset, count);
        if (!block.hasRemaining()) {
            blocks.remove();
        }
        return count;
    }

    private int readSource(char[] target, int offset, int most) throws IOException {
        if (failure instanceof IOException checked) {
            throw checked;
        }
        if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        if (failure instanceof Error error) {
            throw error;
        }
        int count = ended ? -1 : source.read(target, offset, most);
        ended = count < 0;
        return count;
    }
}
