package dev.sissa.chess.tablebase.syzygy.file;

/** Walks the parts of a file, which stores no offsets. Whatever it has passed lies within the file. */
public final class HeaderReader {
    final MappedFile file;
    private long next;

    public HeaderReader(MappedFile file) {
        this.file = file;
    }

    /** Passes over a part, and returns its address. */
    long take(long bytes) {
        if (bytes > file.size() - MappedFile.CHECKSUM_BYTES - next) {
            throw file.damaged("it is cut short, since its header promises more than its " + file.size() + " bytes");
        }
        next += bytes;
        return next - bytes;
    }

    public void align(int multiple) {
        take(-next & multiple - 1);
    }

    public int u8() {
        return file.u8(take(1));
    }

    int u16() {
        return file.u16(take(2));
    }

    public long u32() {
        return file.u32(take(4));
    }

    public void require(boolean condition, String problem) {
        if (!condition) {
            throw file.damaged(problem);
        }
    }
}
