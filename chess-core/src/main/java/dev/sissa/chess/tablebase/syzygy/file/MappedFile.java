package dev.sissa.chess.tablebase.syzygy.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * A little-endian file of any size, mapped into memory. A buffer holds under 2 GiB, so there is a window for each GiB,
 * which reaches into the next far enough for a whole block to lie in the window where it starts.
 *
 * <p>Only the garbage collector unmaps it, so no thread can be left reading memory that is gone.
 */
public final class MappedFile {
    /** A block of 2^16 values, each with a code of 32 bits, would fill a quarter of this. */
    static final int LARGEST_BLOCK_BITS = 20;

    static final int ALIGNMENT = 64;
    static final int CHECKSUM_BYTES = 16;

    private static final int WINDOW_BITS = 30;
    private static final long WINDOW_BYTES = 1L << WINDOW_BITS;
    private static final long OVERLAP = 2L << LARGEST_BLOCK_BITS;

    private final Path path;
    private final long size;
    private final ByteBuffer[] windows;

    private MappedFile(Path path, FileChannel channel) throws IOException {
        this.path = path;
        size = channel.size();
        if (size % ALIGNMENT != CHECKSUM_BYTES) {
            throw damaged("no table has " + size + " bytes, so it is cut short or in another format");
        }
        windows = new ByteBuffer[(int) (size >>> WINDOW_BITS) + 1];
        for (int i = 0; i < windows.length; i++) {
            long start = i * WINDOW_BYTES;
            windows[i] = channel.map(
                            FileChannel.MapMode.READ_ONLY, start, Math.min(size - start, WINDOW_BYTES + OVERLAP))
                    .order(ByteOrder.LITTLE_ENDIAN);
        }
        if ((u64(size - CHECKSUM_BYTES) | u64(size - Long.BYTES)) == 0) {
            throw incomplete("it ends in zeros where its checksum belongs");
        }
    }

    /** An interrupt closes a channel, and search threads are often interrupted, so an interrupt is put off until the file is mapped. */
    public static MappedFile open(Path path) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                try (FileChannel channel = FileChannel.open(path)) {
                    return new MappedFile(path, channel);
                } catch (ClosedByInterruptException e) {
                    interrupted |= Thread.interrupted();
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public DamagedTable damaged(String problem) {
        return new DamagedTable(path, problem);
    }

    /** The error for what a missing piece of the file would cause. */
    public DamagedTable incomplete(String problem) {
        return damaged(problem + ", so it is damaged or only partly downloaded");
    }

    long size() {
        return size;
    }

    ByteBuffer window(long address) {
        return windows[(int) (address >>> WINDOW_BITS)];
    }

    static int placeInWindow(long address) {
        return (int) (address & WINDOW_BYTES - 1);
    }

    int u8(long address) {
        return window(address).get(placeInWindow(address)) & 0xFF;
    }

    int u16(long address) {
        return window(address).getChar(placeInWindow(address));
    }

    long u32(long address) {
        return window(address).getInt(placeInWindow(address)) & 0xFFFF_FFFFL;
    }

    long u64(long address) {
        return window(address).getLong(placeInWindow(address));
    }
}
