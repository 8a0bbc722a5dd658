package dev.sissa.chess.perft;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way to count agrees with the public API. */
class PerftAgreementTest {
    private static long throughApi(Position position, int depth) {
        if (depth == 1) {
            return position.legalMoves().size();
        }
        return position.legalMoves().stream()
                .mapToLong(move -> throughApi(position.apply(move), depth - 1))
                .sum();
    }

    @Property(seed = "1", tries = 3000)
    void theLastPliesAgree(
            @ForAll(supplier = Positions.class) Position position, @ForAll @IntRange(min = 1, max = 3) int depth) {
        assertEquals(throughApi(position, depth), Perft.count(position, depth));
    }

    /** Random positions seldom have so many moves to one square. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "kb6/pp6/2N1N3/1NBRBN2/2RnR3/1NBRBN2/2N1N3/7K w",
                "3r3k/6pp/2N1N3/1N3N2/2R1Q3/1NBPBN2/2N1N3/K7 w",
                "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"
            })
    void manyMovesToOneSquareAreAllCounted(String fen) {
        theLastPliesAgree(Position.fromFen(fen), 2);
    }

    @Property(seed = "2", tries = 40)
    void threadsAndACacheChangeNothing(
            @ForAll(supplier = Positions.class) Position position, @ForAll @IntRange(min = 1, max = 4) int threads) {
        int depth = throughApi(position, 2) < 400 ? 5 : 4;
        long expected = throughApi(position, depth);
        PerftOptions options = PerftOptions.defaults().withThreads(threads);
        assertEquals(expected, Perft.count(position, depth, options));
        assertEquals(expected, Perft.count(position, depth, options.withCacheMegabytes(1)));
    }

    @Test
    @Tag("slow")
    void aCrowdedCacheStaysRightUnderRaces() {
        PerftOptions options = PerftOptions.defaults().withThreads(8).withCacheMegabytes(1);
        assertEquals(3_009_794_393L, Perft.count(Position.fromFen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"), 8, options));
    }
}
