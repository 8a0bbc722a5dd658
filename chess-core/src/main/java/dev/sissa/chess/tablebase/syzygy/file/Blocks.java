package dev.sissa.chess.tablebase.syzygy.file;

import java.nio.ByteBuffer;

/**
 * The blocks of a sub-table. Each is a string of Huffman codes, padded with zeros to a fixed size.
 *
 * <p>Zeros that stand for a missing piece of the file decode without error, as the rarest symbol over and over. A sound
 * table may repeat that symbol too, so no length of a run of zeros proves damage. A lookup that meets such a run
 * therefore decodes the whole of each block that the run touches, and accepts it only if each one ends where its
 * length says that it does.
 */
final class Blocks {
    private static final int LENGTH_BYTES = 2;

    /** A block holds at most 65,536 values, so one with more than these may have had no room for another symbol. */
    private static final int NEARLY_MOST_VALUES = (1 << 16) - Symbols.MOST_VALUES;

    /** The last block is not full, so its padding has room for any number of zero codes. This many bits are accepted. */
    private static final int ZERO_CODE_BITS_IN_LAST_BLOCK = 64;

    private final MappedFile file;
    private final int sizeBits;
    private final long count;

    /** The list of lengths may go on past the last block, for the last entry of the sparse index to point at. */
    private final long lengths;

    private final HuffmanCode code;
    private final Symbols symbols;

    private long lengthsAddress;
    private long dataAddress;

    Blocks(HeaderReader header, int sizeBits) {
        file = header.file;
        this.sizeBits = sizeBits;
        int spareLengths = header.u8();
        count = header.u32();
        lengths = count + spareLengths;
        code = new HuffmanCode(header);
        symbols = new Symbols(header);
        header.require(code.symbolsCoded() <= symbols.count(), "it has codes for symbols that it lacks");
        header.require(count > 0, "it has values but no blocks");
    }

    void locateLengths(HeaderReader header) {
        lengthsAddress = header.take(lengths * LENGTH_BYTES);
    }

    void locateData(HeaderReader header) {
        header.align(MappedFile.ALIGNMENT);
        dataAddress = header.take(count << sizeBits);
    }

    long count() {
        return count;
    }

    /** The number of values in a block. */
    int length(long block) {
        if (block < 0 || block >= lengths) {
            throw strayIndex();
        }
        return file.u16(lengthsAddress + block * LENGTH_BYTES) + 1;
    }

    /** The value at an offset in a block. It may read up to 16 bytes past the block, where there is always a checksum. */
    int value(long block, int offset) {
        if (block >= count) {
            throw strayIndex();
        }
        ByteBuffer window = file.window(address(block));
        int start = MappedFile.placeInWindow(address(block));
        if (window.get(start) == 0 && zerosRunInto(block)) {
            checkAround(block);
        }
        int nextByte = start;
        long bits = 0;
        int bitCount = 0;
        int rest = offset;
        int symbol;
        do {
            if (bitCount < HuffmanCode.LONGEST) {
                // This tops the bits up to 56 or more, in whole bytes.
                bits |= Long.reverseBytes(window.getLong(nextByte)) >>> bitCount;
                nextByte += (63 - bitCount) >>> 3;
                bitCount |= 56;
                if (nextByte - start > (1 << sizeBits) + Long.BYTES) {
                    throw undecodable(block);
                }
            }
            int level = code.lookUp(bits);
            if (level == HuffmanCode.UNKNOWN) {
                if (HuffmanCode.beginsWithZeros(bits)) {
                    checkAround(block);
                }
                level = code.search(bits);
            }
            symbol = HuffmanCode.symbol(level, bits);
            bits <<= HuffmanCode.length(level);
            bitCount -= HuffmanCode.length(level);
            rest -= symbols.values(symbol);
        } while (rest >= 0);

        // The zeros may begin within the last code, so the bits after it count too.
        if (HuffmanCode.beginsWithZeros(bits)) {
            checkAround(block);
        }
        return symbols.value(symbol, rest + symbols.values(symbol));
    }

    /** Whether a block's first byte is zero, and so are the three before it. */
    private boolean zerosRunInto(long block) {
        return file.u32(address(block) - 3) == 0;
    }

    /** Checks a block, and those before and after it that the same run of zeros reaches. */
    private void checkAround(long block) {
        check(block);
        for (long later = block + 1; later < count && file.u32(address(later) - 1) == 0; later++) {
            check(later);
        }
        for (long later = block; later > 0 && zerosRunInto(later); later--) {
            check(later - 1);
        }
    }

    void checkFirstAndLast() {
        check(0);
        check(count - 1);
    }

    /** Decodes a whole block. If there is a run of zeros among its codes, it must end as the generator ends a block. */
    private void check(long block) {
        int size = Byte.SIZE << sizeBits;
        int used = 0;
        int zeroCodeBits = 0;
        int lastLength = 0;
        int lastSymbol = 0;
        int rest = length(block);
        while (rest > 0) {
            long bits = bitsAt(block, used);
            int level = code.search(bits);
            lastLength = HuffmanCode.length(level);
            lastSymbol = HuffmanCode.symbol(level, bits);
            used += lastLength;
            if (used > size) {
                throw undecodable(block);
            }
            zeroCodeBits += HuffmanCode.beginsWithZeros(bits) ? lastLength : 0;
            rest -= symbols.values(lastSymbol);
        }
        if (zeroCodeBits == 0) {
            return;
        }
        boolean full = size - used < code.longest() || length(block) > NEARLY_MOST_VALUES;
        boolean mayEnd = full || (block == count - 1 && zeroCodeBits <= ZERO_CODE_BITS_IN_LAST_BLOCK);
        // If the last code does not fit, the generator writes the shorter code of a symbol that begins alike.
        boolean addsUp = rest == 0
                || (size - used + lastLength < code.longest()
                        && symbols.beginsWithSymbolOf(lastSymbol, symbols.values(lastSymbol) + rest));
        if (!mayEnd || !addsUp || !isPadding(block, used)) {
            throw undecodable(block);
        }
    }

    private boolean isPadding(long block, int fromBit) {
        for (int bit = fromBit; bit < Byte.SIZE << sizeBits; bit++) {
            if (bitsAt(block, bit) < 0) {
                return false;
            }
        }
        return true;
    }

    /** At least 57 bits of a block, the first of them highest. */
    private long bitsAt(long block, int bit) {
        return Long.reverseBytes(file.u64(address(block) + bit / Byte.SIZE)) << (bit % Byte.SIZE);
    }

    private long address(long block) {
        return dataAddress + (block << sizeBits);
    }

    private DamagedTable strayIndex() {
        return file.incomplete("its index points outside its blocks");
    }

    private DamagedTable undecodable(long block) {
        return file.incomplete("the block at byte " + address(block) + " does not hold the values that it should");
    }
}
