package dev.sissa.chess.internal;

/**
 * Fills the tables of {@link Sliders}. It is a class of its own because compiled code runs slowly in a class that is
 * still being initialised, and this is most of the library's start-up time.
 */
final class MagicTables {
    /** A line has at most six squares that can block. */
    private static final int MAX_SUBSETS = 1 << 6;

    private MagicTables() {}

    static void fill(long[] table, long[] magics, int bits, Rays one, Rays other) {
        for (int square = 0; square < 64; square++) {
            Line first = new Line(one, square, magics[square]);
            Line second = new Line(other, square, magics[square]);
            for (int i = 0; i < first.size; i++) {
                second.combine(table, square << bits, 64 - bits, first.products[i], first.attacks[i]);
            }
        }
    }

    /** Every way to block one line. The two lines of a slider share no square, so their products simply add up. */
    private static final class Line {
        private final long[] products = new long[MAX_SUBSETS];
        private final long[] attacks = new long[MAX_SUBSETS];
        private int size;

        Line(Rays rays, int square, long magic) {
            long blockers = rays.blockers(square);
            long subset = 0;
            do {
                products[size] = subset * magic;
                attacks[size++] = rays.attacks(square, subset);
                subset = (subset - blockers) & blockers; // the borrow ripples through the blockers alone
            } while (subset != 0);
        }

        void combine(long[] table, int offset, int shift, long otherProduct, long otherAttacks) {
            for (int i = 0; i < size; i++) {
                table[offset + (int) ((products[i] + otherProduct) >>> shift)] = attacks[i] | otherAttacks;
            }
        }
    }
}
