package dev.sissa.chess.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Tricks that work on a whole set at once, against the slow way to the same answer. */
class BitTricksTest {
    private static final long SPLITMIX_STEP = 0x9E3779B97F4A7C15L;

    @Property(seed = "1")
    void kingsAttackTheirNeighbours(@ForAll @IntRange(max = 63) int one, @ForAll @IntRange(max = 63) int other) {
        assertEquals(neighbours(one) | neighbours(other), Attacks.ofKings(1L << one | 1L << other));
    }

    private static long neighbours(int king) {
        long neighbours = 0;
        for (int square = 0; square < 64; square++) {
            if (Math.max(Math.abs(square % 8 - king % 8), Math.abs(square / 8 - king / 8)) == 1) {
                neighbours |= 1L << square;
            }
        }
        return neighbours;
    }

    @Property(seed = "2")
    void membershipFillsOrEmptiesTheMask(@ForAll long squares, @ForAll @IntRange(max = 63) int square) {
        assertEquals(Bitboards.contains(squares, square) ? -1L : 0L, Bitboards.allIfContains(squares, square));
    }

    @Property(seed = "3")
    void theHashMixesAsSplitMix64Does(@ForAll long seed) {
        assertEquals(new SplittableRandom(seed).nextLong(), Board.mix(seed + SPLITMIX_STEP));
    }
}
