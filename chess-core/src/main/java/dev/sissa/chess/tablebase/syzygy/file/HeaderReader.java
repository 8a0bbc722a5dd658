package dev.sissa.chess.tablebase.syzygy.file;

/** Reads the header, and finds the parts after it by adding up their sizes, because the file stores no addresses. */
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

    /** Checks that only the checksum is left. */
    void requireEnd() {
        align(MappedFile.ALIGNMENT);
        if (next + MappedFile.CHECKSUM_BYTES != file.size()) {
            throw file.incomplete("its header accounts for only " + next + " of its " + file.size() + " bytes");
        }
    }

    public void require(boolean condition, String problem) {
        if (!condition) {
            throw file.damaged(problem);
        }
    }
}
