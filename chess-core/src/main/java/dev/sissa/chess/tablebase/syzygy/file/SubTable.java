package dev.sissa.chess.tablebase.syzygy.file;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of one sub-table. They lie in blocks of equal size that hold unequal numbers of values. A sparse index has
 * an entry for each <em>stride</em> of values, which locates the one in its middle.
 */
public final class SubTable {
    private static final int SINGLE_VALUE = 0x80;
    private static final int ENTRY_BYTES = 6;
    private static final int LENGTH_BYTES = 2;
    private static final int LONGEST_STRIDE_BITS = 32;

    private final MappedFile file;
    private final int flags;

    /** Null if all values are {@link #singleValue}. */
    private final @Nullable HuffmanCode code;

    private int singleValue;
    private int blockBits;
    private int strideBits;
    private long entries;
    private long blocks;
    private long blocksWithSpares;

    private long entriesAddress;
    private long lengthsAddress;
    private long blocksAddress;

    /** Reads the descriptor of so many values. They can be read once {@link #locate} has found them. */
    public SubTable(HeaderReader header, long length) {
        file = header.file;
        flags = header.u8();
        if ((flags & SINGLE_VALUE) != 0) {
            singleValue = header.u8();
            code = null;
            return;
        }
        blockBits = header.u8();
        strideBits = header.u8();
        header.require(
                blockBits <= MappedFile.LARGEST_BLOCK_BITS && strideBits <= LONGEST_STRIDE_BITS,
                "its blocks have an impossible size");
        entries = ((length - 1) >>> strideBits) + 1;
        int spares = header.u8();
        blocks = header.u32();
        blocksWithSpares = blocks + spares;
        code = new HuffmanCode(header);
    }

    /** Walks the rest of the file, in which each part is complete for all sub-tables before the next begins. */
    public static void locate(List<SubTable> subTables, HeaderReader header) {
        for (SubTable values : subTables) {
            values.entriesAddress = header.take(values.entries * ENTRY_BYTES);
        }
        for (SubTable values : subTables) {
            values.lengthsAddress = header.take(values.blocksWithSpares * LENGTH_BYTES);
        }
        for (SubTable values : subTables) {
            header.align(MappedFile.ALIGNMENT);
            values.blocksAddress = header.take(values.blocks << values.blockBits);
        }
    }

    int flags() {
        return flags;
    }

    boolean isSingleValue() {
        return code == null;
    }

    public int get(long index) {
        if (code == null) {
            return singleValue;
        }
        long stride = 1L << strideBits;
        long entry = entriesAddress + (index >>> strideBits) * ENTRY_BYTES;
        long block = file.u32(entry);
        long offset = file.u16(entry + Integer.BYTES) + (index & stride - 1) - stride / 2;
        while (offset < 0) {
            offset += valuesIn(--block);
        }
        for (int values = valuesIn(block); offset >= values; values = valuesIn(++block)) {
            offset -= values;
        }
        if (block >= blocks) {
            throw strayIndex();
        }
        return code.decode(blocksAddress + (block << blockBits), 1 << blockBits, (int) offset);
    }

    private int valuesIn(long block) {
        if (block < 0 || block >= blocksWithSpares) {
            throw strayIndex();
        }
        return file.u16(lengthsAddress + block * LENGTH_BYTES) + 1;
    }

    private DamagedTable strayIndex() {
        return file.damaged("its index points outside its blocks");
    }
}
