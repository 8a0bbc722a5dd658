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
    void theSearchFindsTheMagicsInUse() {
        assertArrayEquals(Sliders.DIAGONAL_MAGICS, MagicSearch.findAll());
    }
}
