package dev.sissa.chess.tablebase.syzygy.file;

/**
 * The canonical Huffman code in which blocks spell their symbols. Longer codes have smaller values and lower symbols, so
 * the code of all zeros is among the longest. Bits are passed in a {@code long}, the next of them highest.
 *
 * <p>The codes of one length, a <em>level</em> of the tree, count up in step with their symbols. A level is passed as
 * one {@code int}, with the length in its low bits, and above them what is added to a code to give its symbol.
 */
final class HuffmanCode {
    static final int UNKNOWN = 0;

    static final int LONGEST = 32;
    private static final int LENGTH_BITS = 6;
    private static final int PREFIX_BITS = 10;

    private final int shortest;
    private final int longest;
    private final long symbolsCoded;

    /** For each length, the first code, filled up to 32 bits with zeros. */
    private final long[] firstCodes = new long[LONGEST + 1];

    /** For each length, what is added to a code to give its symbol. */
    private final int[] symbolOffsets = new int[LONGEST + 1];

    /** The level for the first bits of a code. They nearly always settle it, even where the code is longer. */
    private final int[] byPrefix = new int[1 << PREFIX_BITS];

    HuffmanCode(HeaderReader header) {
        longest = header.u8();
        shortest = header.u8();
        header.require(shortest > 0 && shortest <= longest && longest <= LONGEST, "its codes have impossible lengths");
        int[] firstSymbols = new int[longest + 1];
        for (int length = shortest; length <= longest; length++) {
            firstSymbols[length] = header.u16();
        }

        int firstCode = 0;
        symbolOffsets[longest] = firstSymbols[longest];
        for (int length = longest - 1; length >= shortest; length--) {
            // In a Huffman tree every node has a sibling, so each level has an even number of them.
            int nodesBelow = firstCode + firstSymbols[length] - firstSymbols[length + 1];
            header.require(
                    firstSymbols[length] >= firstSymbols[length + 1] && nodesBelow > 0 && nodesBelow % 2 == 0,
                    "its codes form no Huffman tree");
            firstCode = nodesBelow / 2;
            firstCodes[length] = (long) firstCode << (LONGEST - length);
            symbolOffsets[length] = firstSymbols[length] - firstCode;
        }
        header.require(firstCode < 1L << shortest, "its codes form no Huffman tree");
        symbolsCoded = firstSymbols[shortest] + (1L << shortest) - firstCode;
        for (int prefix = 1; prefix < byPrefix.length; prefix++) {
            long lowest = (long) prefix << (Long.SIZE - PREFIX_BITS);
            long highest = lowest | (-1L >>> PREFIX_BITS);
            byPrefix[prefix] = search(lowest) == search(highest) ? search(lowest) : UNKNOWN;
        }
    }

    /** Whether the next 32 bits are zero. Eight zero bytes always show so at the start of some code. */
    static boolean beginsWithZeros(long bits) {
        return bits >>> (Long.SIZE - LONGEST) == 0;
    }

    int longest() {
        return longest;
    }

    /** One more than the highest symbol that has a code. */
    long symbolsCoded() {
        return symbolsCoded;
    }

    /** The level of the next code, or {@link #UNKNOWN} if its first bits leave that open or are all zero. */
    int lookUp(long bits) {
        return byPrefix[(int) (bits >>> (Long.SIZE - PREFIX_BITS))];
    }

    /** The level of the next code. The search begins with the longest, since {@link #lookUp} finds the short ones. */
    int search(long bits) {
        int length = longest;
        while (length > shortest && bits >>> (Long.SIZE - LONGEST) >= firstCodes[length - 1]) {
            length--;
        }
        return (symbolOffsets[length] << LENGTH_BITS) | length;
    }

    static int length(int level) {
        return level & ((1 << LENGTH_BITS) - 1);
    }

    static int symbol(int level, long bits) {
        return (int) (bits >>> -length(level)) + (level >> LENGTH_BITS);
    }
}
