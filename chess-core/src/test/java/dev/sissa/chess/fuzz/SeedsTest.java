package dev.sissa.chess.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SeedsTest {
    /** A seed that the reader refuses would leave the fuzzer at the door. */
    @ParameterizedTest
    @EnumSource
    void everySeedIsReadAndComesBack(Target target) {
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            assertTrue(target.check(seeds.get(i)), "seed " + i);
        }
    }
}
