package dev.sissa.chess.internal;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the bishop's numbers in {@link Sliders} by trial, and prints them as source. The search is seeded, so it repeats. */
final class MagicSearch {
    private MagicSearch() {}

    public static void main(String[] args) {
        print("DIAGONAL_MAGICS", findAll());
    }

    static long[] findAll() {
        return IntStream.range(0, 64)
                .mapToLong(square -> find(square, Rays.DIAGONAL, Rays.ANTI_DIAGONAL, Sliders.DIAGONAL_BITS))
                .toArray();
    }

    /** Every subset of a set of squares. */
    static long[] subsets(long squares) {
        long[] subsets = new long[1 << Long.bitCount(squares)];
        for (int i = 1; i < subsets.length; i++) {
            subsets[i] = (subsets[i - 1] - squares) & squares;
        }
        return subsets;
    }

    private static long find(int square, Rays one, Rays other, int bits) {
        long[] blockers = subsets(one.blockers(square) | other.blockers(square));
        long[] attacks = Arrays.stream(blockers)
                .map(occupied -> one.attacks(square, occupied) | other.attacks(square, occupied))
                .toArray();
        SplittableRandom random = new SplittableRandom(square);
        long[] table = new long[1 << bits];
        while (true) {
            long magic = random.longs(3).reduce(-1, (a, b) -> a & b); // sparse numbers work most often
            if (fits(magic, blockers, attacks, table, bits)) {
                return magic;
            }
        }
    }

    private static boolean fits(long magic, long[] blockers, long[] attacks, long[] table, int bits) {
        Arrays.fill(table, 0);
        for (int i = 0; i < blockers.length; i++) {
            int slot = (int) ((blockers[i] * magic) >>> (64 - bits));
            if (table[slot] != 0 && table[slot] != attacks[i]) {
                return false;
            }
            table[slot] = attacks[i];
        }
        return true;
    }

    private static void print(String name, long[] magics) {
        System.out.println("    static final long[] " + name + " = {");
        for (int row = 0; row < 64; row += 4) {
            System.out.println(Arrays.stream(magics, row, row + 4)
                    .mapToObj(magic -> String.format("0x%016XL", magic))
                    .collect(Collectors.joining(", ", "        ", ",")));
        }
        System.out.println("    };");
    }
}
