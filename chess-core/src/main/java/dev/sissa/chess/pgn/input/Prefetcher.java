package dev.sissa.chess.pgn.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Lets other threads read and decompress the next bytes while one thread scans the present ones. What they
 * meet, be it the end or a failure, is passed on after the bytes before it. It never says that bytes are
 * available, because the JDK's reader would then read again before it returns, and lose its text if that read failed.
 */
final class Prefetcher extends InputStream {
    private static final int BLOCK = 1 << 16;
    private static final int MOST_BLOCKS = 4;

    private final InputStream source;
    private final Queue<ByteBuffer> blocks = new ConcurrentLinkedQueue<>();

    // The lock on this object guards the source and these two.
    private boolean ended;
    private @Nullable Throwable failure;

    Prefetcher(InputStream source) {
        this.source = source;
    }

    /** Reads one block ahead. It returns false if no more is needed now. */
    synchronized boolean prefetch() {
        if (ended || blocks.size() >= MOST_BLOCKS) {
            return false;
        }
        try {
            byte[] block = new byte[BLOCK];
            int count = source.read(block);
            ended = count < 0;
            if (count > 0) {
                blocks.add(ByteBuffer.wrap(block, 0, count));
            }
        } catch (IOException | RuntimeException | Error e) {
            ended = true;
            failure = e;
        }
        return true;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    /** Only one thread at a time may call it. */
    @Override
    public int read(byte[] target, int offset, int most) throws IOException {
        if (blocks.isEmpty()) {
            synchronized (this) {
                if (blocks.isEmpty()) {
                    return readSource(target, offset, most);
                }
            }
        }
        ByteBuffer block = blocks.element();
        int count = Math.min(most, block.remaining());
        block.get(target, offset, count);
        if (!block.hasRemaining()) {
            blocks.remove();
        }
        return count;
    }

    private int readSource(byte[] target, int offset, int most) throws IOException {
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
