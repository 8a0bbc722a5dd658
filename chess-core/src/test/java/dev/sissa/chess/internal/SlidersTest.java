package dev.sissa.chess.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SlidersTest {
    @Test
    void everyArrangementOfBlockersGivesTheAttacksThatAWalkFinds() {
        for (int square = 0; square < 64; square++) {
            for (long occupied : MagicSearch.subsets(Attacks.diagonals(square))) {
                assertEquals(
                        Rays.DIAGONAL.attacks(square, occupied) | Rays.ANTI_DIAGONAL.attacks(square, occupied),
                        Sliders.diagonal(square, occupied));
            }
            for (long occupied : MagicSearch.subsets(Attacks.straights(square))) {
                assertEquals(
                        Rays.RANK.attacks(square, occupied) | Rays.FILE.attacks(square, occupied),
                        Sliders.straight(square, occupied));
            }
        }
    }

    @Test
    void aFreshTableHoldsEachArrangementWhereItsMagicPoints() {
        int bits = Sliders.DIAGONAL_BITS;
        long[] table = new long[64 << bits];
        MagicTables.fill(table, Magics.DIAGONAL, bits, Rays.DIAGONAL, Rays.ANTI_DIAGONAL);
        for (int square = 0; square < 64; square++) {
            long blockers = Rays.DIAGONAL.blockers(square) | Rays.ANTI_DIAGONAL.blockers(square);
            for (long occupied : MagicSearch.subsets(blockers)) {
                int slot = (int) ((occupied * Magics.DIAGONAL[square]) >>> (64 - bits));
                assertEquals(Sliders.diagonal(square, occupied), table[(square << bits) + slot]);
            }
        }
    }

    @Test
    void theSearchFindsTheMagicsInUse() {
        assertArrayEquals(
                Magics.DIAGONAL, MagicSearch.findAll(Rays.DIAGONAL, Rays.ANTI_DIAGONAL, Sliders.DIAGONAL_BITS));
    }
}
