package dev.sissa.chess.tablebase.syzygy.file;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One compressed array of values. Its blocks hold unequal numbers of values, so a sparse index helps to find the right
 * one: the array is cut into <em>strides</em> of equal length, and each has an entry with the block and the offset of the
 * value in its middle. A lookup walks from there along the block lengths.
 */
public final class SubTable {
    private static final int SINGLE_VALUE = 0x80;
    private static final int ENTRY_BYTES = 6;
    private static final int LONGEST_STRIDE_BITS = 32;

    /** The index is checked on first use, 256 entries at a time, which takes a few pages of block lengths. */
    private static final int ENTRIES_CHECKED_BITS = 8;

    private final MappedFile file;
    private final long length;
    private final int flags;

    /** Null if all values are {@link #singleValue}. */
    private final @Nullable Blocks blocks;

    private int singleValue;
    private int strideBits;
    private long entries;
    private long entriesAddress;

    /** Threads may race to set an element. At worst they check the same entries twice. */
    private boolean[] checked = {};

    /** Reads the header's description of so many values. They can be read once {@link #locate} has found them. */
    public SubTable(HeaderReader header, long length) {
        file = header.file;
        this.length = length;
        flags = header.u8();
        if ((flags & SINGLE_VALUE) != 0) {
            singleValue = header.u8();
            blocks = null;
            return;
        }
        int blockBits = header.u8();
        strideBits = header.u8();
        header.require(
                blockBits <= MappedFile.LARGEST_BLOCK_BITS && strideBits <= LONGEST_STRIDE_BITS,
                "its blocks have an impossible size");
        entries = ((length - 1) >>> strideBits) + 1;
        blocks = new Blocks(header, blockBits);
    }

    /** Finds the parts that follow the header. Each part is complete for all sub-tables before the next begins. */
    public static void locate(List<SubTable> subTables, HeaderReader header) {
        for (SubTable subTable : subTables) {
            subTable.entriesAddress = header.take(subTable.entries * ENTRY_BYTES);
            subTable.checked = new boolean[(int) (subTable.entries >>> ENTRIES_CHECKED_BITS) + 1];
        }
        for (SubTable subTable : subTables) {
            if (subTable.blocks != null) {
                subTable.blocks.locateLengths(header);
            }
        }
        for (SubTable subTable : subTables) {
            if (subTable.blocks != null) {
                subTable.blocks.locateData(header);
            }
        }
        header.requireEnd();
        subTables.forEach(SubTable::checkEdges);
    }

    /** Zeros that reach only a byte or two into one part are recognized in the part next to it. */
    private void checkEdges() {
        if (blocks != null) {
            checkIndex(blocks, 0);
            checkIndex(blocks, (int) ((entries - 1) >>> ENTRIES_CHECKED_BITS));
            blocks.checkFirstAndLast();
        }
    }

    int flags() {
        return flags;
    }

    public boolean isSingleValue() {
        return blocks == null;
    }

    public int get(long index) {
        if (blocks == null) {
            return singleValue;
        }
        long entry = index >>> strideBits;
        int group = (int) (entry >>> ENTRIES_CHECKED_BITS);
        if (!checked[group]) {
            checkIndex(blocks, group);
        }
        long block = blockOf(entry);
        long offset = index - blockStartOf(entry);
        while (offset < 0) {
            offset += blocks.length(--block);
        }
        for (int values = blocks.length(block); offset >= values; values = blocks.length(++block)) {
            offset -= values;
        }
        return blocks.value(block, (int) offset);
    }

    private long blockOf(long entry) {
        return file.u32(entriesAddress + entry * ENTRY_BYTES);
    }

    /** The index of the first value in an entry's block. */
    private long blockStartOf(long entry) {
        long middle = (entry << strideBits) + (1L << strideBits >>> 1);
        return middle - file.u16(entriesAddress + entry * ENTRY_BYTES + Integer.BYTES);
    }

    /**
     * Checks that the block lengths lead from each entry of a group to the next. A lookup may walk either way from its
     * entry, so the check runs from the entry before the group to the one after it.
     */
    private void checkIndex(Blocks blocks, int group) {
        long first = (long) group << ENTRIES_CHECKED_BITS;
        long after = first + (1 << ENTRIES_CHECKED_BITS);
        long block = first == 0 ? 0 : blockOf(first - 1);
        long start = first == 0 ? 0 : blockStartOf(first - 1);
        boolean agrees = true;
        for (long entry = first; agrees && entry <= Math.min(after, entries - 1); entry++) {
            for (long next = blockOf(entry); block < next && start <= blockStartOf(entry); ) {
                start += blocks.length(block++);
            }
            agrees = block == blockOf(entry) && start == blockStartOf(entry);
        }
        while (agrees && after >= entries && start < length) {
            agrees = block < blocks.count();
            start += blocks.length(block++);
        }
        if (!agrees) {
            throw file.incomplete("its index does not agree with the lengths of its blocks");
        }
        checked[group] = true;
    }
}
