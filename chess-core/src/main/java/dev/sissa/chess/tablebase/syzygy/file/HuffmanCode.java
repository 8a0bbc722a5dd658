package dev.sissa.chess.tablebase.syzygy.file;

import java.nio.ByteBuffer;

/** The canonical code in which a block spells its symbols. Longer codes have smaller values and lower symbols. */
final class HuffmanCode {
    private static final int LONGEST = 32;
    private static final int PREFIX_BITS = 10;

    private final MappedFile file;
    private final Symbols symbols;

    /** For each length, the first code, filled up to 32 bits with zeros. */
    private final long[] firstCodes = new long[LONGEST + 1];

    /** For each length, what is added to a code to give its symbol. */
    private final int[] symbolOffsets = new int[LONGEST + 1];

    /** For the first bits of a code, the shortest length that it can have. Nearly always that is its length. */
    private final byte[] lengths = new byte[1 << PREFIX_BITS];

    HuffmanCode(HeaderReader header) {
        file = header.file;
        int longest = header.u8();
        int shortest = header.u8();
        header.require(shortest <= longest && longest <= LONGEST, "its codes have impossible lengths");
        int[] firstSymbols = new int[longest + 1];
        for (int length = shortest; length <= longest; length++) {
            firstSymbols[length] = header.u16();
        }
        symbols = new Symbols(header);

        int firstCode = 0;
        symbolOffsets[longest] = firstSymbols[longest];
        for (int length = longest - 1; length >= shortest; length--) {
            firstCode = (firstCode + firstSymbols[length] - firstSymbols[length + 1]) / 2;
            firstCodes[length] = (long) firstCode << (LONGEST - length);
            symbolOffsets[length] = firstSymbols[length] - firstCode;
        }
        for (int prefix = 0; prefix < lengths.length; prefix++) {
            long highestCode = ((prefix + 1L) << (LONGEST - PREFIX_BITS)) - 1;
            lengths[prefix] = (byte) lengthOf(highestCode, shortest);
        }
    }

    /** The length of the code that begins these 32 bits. The search ends, as the longest length has the first code 0. */
    private int lengthOf(long bits, int atLeast) {
        int length = atLeast;
        while (bits < firstCodes[length]) {
            length++;
        }
        return length;
    }

    /** The value at an offset in a block. It reads up to 16 bytes past the block, where there is always a checksum. */
    int decode(long address, int blockBytes, int offset) {
        ByteBuffer window = file.window(address);
        int nextByte = MappedFile.placeInWindow(address);
        int lastRead = nextByte + blockBytes + Long.BYTES;
        long bits = 0;
        int bitCount = 0;
        int rest = offset;
        while (nextByte <= lastRead) {
            // Tops the bits up to 56 or more in whole bytes. Doing it for every code is cheaper than asking whether to.
            bits |= Long.reverseBytes(window.getLong(nextByte)) >>> bitCount;
            nextByte += (63 - bitCount) >>> 3;
            bitCount |= 56;

            long ahead = bits >>> (Long.SIZE - LONGEST);
            int length = lengthOf(ahead, lengths[(int) (bits >>> (Long.SIZE - PREFIX_BITS))]);
            int symbol = (int) (ahead >>> (LONGEST - length)) + symbolOffsets[length];
            if (!symbols.contains(symbol)) {
                break;
            }
            int values = symbols.values(symbol);
            if (rest < values) {
                return symbols.value(symbol, rest);
            }
            rest -= values;
            bits <<= length;
            bitCount -= length;
        }
        throw file.damaged("the block at byte " + address + " cannot be decoded");
    }
}
