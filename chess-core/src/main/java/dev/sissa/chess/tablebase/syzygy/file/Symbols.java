package dev.sissa.chess.tablebase.syzygy.file;

import java.nio.ByteBuffer;
import java.util.BitSet;

/** The dictionary of a sub-table. A symbol stands for one value, or for two other symbols, one after the other. */
final class Symbols {
    private static final int DEFINITION_BYTES = 3;
    private static final int PART_BITS = 12;
    private static final int PART_MASK = (1 << PART_BITS) - 1;

    /** The right part of a symbol whose left part is a value. */
    private static final int SINGLE = PART_MASK;

    static final int MOST_VALUES = 256;

    private final ByteBuffer definitions;
    private final int start;

    /** How many values each symbol covers beyond its first. */
    private final byte[] extraValues;

    Symbols(HeaderReader header) {
        int count = header.u16();
        long address = header.take((long) DEFINITION_BYTES * count);
        header.align(2);
        definitions = header.file.window(address);
        start = MappedFile.placeInWindow(address);
        extraValues = new byte[count];
        BitSet measured = new BitSet(count);
        for (int symbol = 0; symbol < count; symbol++) {
            // No pair is defined twice, so two definitions of all zeros in a row are a missing piece of the file.
            header.require(symbol == 0 || !isZero(symbol - 1) || !isZero(symbol), "its symbols are zeros");
            measure(symbol, 0, measured, header);
        }
    }

    private boolean isZero(int symbol) {
        return (left(definition(symbol)) | right(definition(symbol))) == 0;
    }

    /** Counts a symbol's values. None nests deeper than it has values, so the limit catches one that contains itself. */
    private int measure(int symbol, int depth, BitSet measured, HeaderReader header) {
        header.require(symbol < extraValues.length && depth < MOST_VALUES, "a symbol is undefined or contains itself");
        int definition = definition(symbol);
        if (!measured.get(symbol) && right(definition) != SINGLE) {
            int values = measure(left(definition), depth + 1, measured, header)
                    + measure(right(definition), depth + 1, measured, header);
            header.require(values <= MOST_VALUES, "a symbol covers too many values");
            extraValues[symbol] = (byte) (values - 1);
            measured.set(symbol);
        }
        return values(symbol);
    }

    int count() {
        return extraValues.length;
    }

    /** How many values a symbol covers. */
    int values(int symbol) {
        return (extraValues[symbol] & 0xFF) + 1;
    }

    /** Whether a symbol's left part, or the left part of that, and so on, covers exactly so many values. */
    boolean beginsWithSymbolOf(int symbol, int values) {
        int part = symbol;
        while (values(part) > values) {
            part = left(definition(part));
        }
        return values(part) == values;
    }

    /** One of the values that a symbol covers. */
    int value(int symbol, int offset) {
        int part = symbol;
        int rest = offset;
        while (extraValues[part] != 0) {
            int definition = definition(part);
            int onTheLeft = values(left(definition));
            // All ones to go right. The way down is random, and a branch would be mispredicted at every other step.
            int goRight = (onTheLeft - 1 - rest) >> 31;
            part = left(definition >>> (PART_BITS & goRight));
            rest -= onTheLeft & goRight;
        }
        return left(definition(part));
    }

    /** A definition has three bytes, so the highest byte of the result means nothing. */
    private int definition(int symbol) {
        return definitions.getInt(start + DEFINITION_BYTES * symbol);
    }

    private static int left(int definition) {
        return definition & PART_MASK;
    }

    private static int right(int definition) {
        return definition >>> PART_BITS & PART_MASK;
    }
}
