package dev.sissa.chess.tablebase;

import dev.sissa.chess.Color;
import dev.sissa.chess.bridge.Bridge;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes small tables in the Syzygy format, so that the decoder is tested without anyone else's files. */
public final class TableFiles {
    private static final int POSITIONS = 31_332;
    private static final int BLOCK_BITS = 6;
    private static final int STRIDE_BITS = 6;
    private static final long STAND_IN_CHECKSUM = 0x0123456789ABCDEFL;

    private TableFiles() {}

    /** KQvK.rtbw, and a KQvK.rtbz for White to move, from the built-in endgames. */
    public static Map<String, byte[]> queenEnding() {
        int[] codes = {6, 5, 14};
        Arrangement arrangement = Arrangement.of(MaterialKey.parse("KQVK").orElseThrow(), codes, new int[] {0}, 0)
                .orElseThrow();
        int[][] results = new int[2][POSITIONS];
        int[] moves = new int[POSITIONS];
        Placings.all("KQvK")
                .filter(position -> position.king(Color.WHITE).index() < 32)
                .forEach(position -> {
                    boolean black = position.sideToMove() == Color.BLACK;
                    int index = (int) arrangement.index(Bridge.board(position), black);
                    results[black ? 1 : 0][index] =
                            Endgames.builtIn().wdl(position).orElseThrow().ordinal();
                    if (!black) {
                        moves[index] = Endgames.builtIn().pliesToMate(position).orElseThrow() / 2;
                    }
                });
        return Map.of("KQvK.rtbw", file(0x5D23E871, codes, results), "KQvK.rtbz", file(0xA50C66D7, codes, moves));
    }

    private static byte[] file(int magic, int[] codes, int[]... subTables) {
        ByteBuffer out = ByteBuffer.allocate(1 << 17).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(magic).put((byte) 0x31).put((byte) 0);
        Arrays.stream(codes).forEach(code -> out.put((byte) (code * 0x11)));
        align(out, 2);
        List<Blocks> all = Stream.of(subTables).map(Blocks::new).toList();
        all.forEach(blocks -> blocks.describe(out));
        all.forEach(blocks -> blocks.writeSparseIndex(out));
        all.forEach(blocks -> blocks.lengths.forEach(length -> out.putShort((short) (length - 1))));
        all.forEach(blocks -> blocks.write(out));
        out.putLong(STAND_IN_CHECKSUM).putLong(STAND_IN_CHECKSUM);
        return Arrays.copyOf(out.array(), out.position());
    }

    private static void align(ByteBuffer out, int multiple) {
        out.position(out.position() + (-out.position() & multiple - 1));
    }

    /**
     * Symbols 16 to 30 are the values 0 to 14, with the codes 00001 to 01111. Symbol 31 has the code 1, and is twice
     * symbol 32, which is two fours and has no code of its own. Symbols 0 to 15 have codes of nine bits, and only symbol 0 is used:
     * it is the value 0 in one stretch of the table, where losses then make sound runs of zeros longer than a block.
     */
    private static final class Blocks {
        private static final int COMMON = 4;
        private static final int LONG_CODES_FROM = 10_000;
        private static final int LONG_CODES_TO = 14_000;

        final List<Integer> lengths = new ArrayList<>();
        private final List<String> bits = new ArrayList<>();

        Blocks(int[] values) {
            for (int next = 0; next < values.length; ) {
                StringBuilder block = new StringBuilder();
                int start = next;
                while (next < values.length && block.length() + 9 <= 8 << BLOCK_BITS) {
                    boolean run = next + 4 <= values.length
                            && Arrays.stream(values, next, next + 4).allMatch(value -> value == COMMON);
                    boolean longCode = values[next] == 0 && next >= LONG_CODES_FROM && next < LONG_CODES_TO;
                    int afterAOne = longCode ? 1 << 9 : 33 + values[next];
                    block.append(run ? "1" : Integer.toBinaryString(afterAOne).substring(1));
                    next += run ? 4 : 1;
                }
                lengths.add(next - start);
                bits.add(block + "0".repeat((8 << BLOCK_BITS) - block.length()));
            }
            lengths.add(1 << STRIDE_BITS); // a spare, for the last entry of the sparse index
        }

        void describe(ByteBuffer out) {
            out.put(new byte[] {0, BLOCK_BITS, STRIDE_BITS, 1})
                    .putInt(bits.size())
                    .put(new byte[] {9, 1});
            IntStream.of(31, 31, 31, 31, 16, 16, 16, 16, 0).forEach(first -> out.putShort((short) first));
            out.putShort((short) 33);
            IntStream.range(0, 16).forEach(value -> define(out, value, 4095));
            IntStream.range(0, 15).forEach(value -> define(out, value, 4095));
            define(out, 32, 32);
            define(out, 16 + COMMON, 16 + COMMON);
            align(out, 2);
        }

        private static void define(ByteBuffer out, int left, int right) {
            out.putShort((short) (left | right << 12)).put((byte) (right >>> 4));
        }

        void writeSparseIndex(ByteBuffer out) {
            for (int start = 0; start < POSITIONS; start += 1 << STRIDE_BITS) {
                int block = 0;
                int offset = start + (1 << (STRIDE_BITS - 1));
                while (offset >= lengths.get(block)) {
                    offset -= lengths.get(block++);
                }
                out.putInt(block).putShort((short) offset);
            }
        }

        void write(ByteBuffer out) {
            align(out, 64);
            String all = String.join("", bits);
            for (int bit = 0; bit < all.length(); bit += 8) {
                out.put((byte) Integer.parseInt(all.substring(bit, bit + 8), 2));
            }
        }
    }
}
