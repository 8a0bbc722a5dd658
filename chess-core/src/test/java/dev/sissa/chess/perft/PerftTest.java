package dev.sissa.chess.perft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PerftTest {
    static final String KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

    /** The counts that the Chess Programming Wiki publishes. */
    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -, 1 20 400 8902 197281 4865609 119060324",
        KIWIPETE + ", 1 48 2039 97862 4085603",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -, 1 14 191 2812 43238 674624 11030083",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -, 1 6 264 9467 422333 15833292",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -, 1 44 1486 62379 2103487",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -, 1 46 2079 89890 3894594",
        "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -, 1 21 528 12189 326672 8146062",
    })
    void givesThePublishedCounts(String fen, String counts) {
        String[] atDepth = counts.split(" ", -1);
        for (int depth = 0; depth < atDepth.length; depth++) {
            assertEquals(Long.parseLong(atDepth[depth]), Perft.count(Position.fromFen(fen), depth));
        }
    }

    @Test
    void givesThePublishedBreakdowns() {
        assertEquals(new PerftBreakdown(1, 0, 0, 0, 0, 0, 0), Perft.breakdown(Position.initial(), 0));
        assertEquals(new PerftBreakdown(197_281, 1576, 0, 0, 0, 469, 8), Perft.breakdown(Position.initial(), 4));
        assertEquals(
                new PerftBreakdown(4_085_603, 757_163, 1929, 128_013, 15_172, 25_523, 43),
                Perft.breakdown(Position.fromFen(KIWIPETE), 4));
    }

    @Test
    void divideSplitsTheCountByMoveInOrder() {
        Position position = Position.fromFen("k7/8/8/8/8/8/7P/K7 w");
        assertEquals(
                "{a1a2=3, a1b1=3, a1b2=3, h2h3=3, h2h4=3}",
                Perft.divide(position, 2).toString());
        assertEquals(Map.of(), Perft.divide(position, 0));
        Position kiwipete = Position.fromFen(KIWIPETE);
        Perft.divide(kiwipete, 4, PerftOptions.defaults().withThreads(2))
                .forEach((move, count) -> assertEquals(Perft.count(kiwipete.apply(move), 3), count));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 65})
    void aDepthOutOfRangeIsRefused(int depth) {
        assertEquals(
                "The depth must be from 0 to 64, not " + depth,
                assertThrows(IllegalArgumentException.class, () -> Perft.count(Position.initial(), depth))
                        .getMessage());
        assertThrows(IllegalArgumentException.class, () -> Perft.divide(Position.initial(), depth));
        assertThrows(IllegalArgumentException.class, () -> Perft.breakdown(Position.initial(), depth));
    }

    @Test
    void countsToTheGreatestDepth() {
        Position shuttle = Position.fromFen("k1b5/1p1p4/1P1P4/8/8/1p1p4/1P1P4/K1B5 w");
        assertEquals(1, Perft.count(shuttle, Perft.MAX_DEPTH));
        assertEquals(0, Perft.count(Position.fromFen("7k/5Q2/6K1/8/8/8/8/8 b"), Perft.MAX_DEPTH));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCountThatOverflowsIsAnError(int threads) {
        PerftOptions cached = PerftOptions.defaults().withCacheMegabytes(16).withThreads(threads);
        Position kings = Position.fromFen("k7/8/8/8/8/8/8/K7 w");
        assertTrue(assertThrows(ArithmeticException.class, () -> Perft.count(kings, 30, cached))
                .getMessage()
                .startsWith("The count exceeds"));
    }

    @ParameterizedTest
    @CsvSource({
        "CRAZYHOUSE, 5, 4888832",
        "ATOMIC, 4, 197326",
        "ANTICHESS, 4, 153299",
        "HORDE, 5, 265223",
        "RACING_KINGS, 4, 296242",
        "KING_OF_THE_HILL, 4, 197281",
        "THREE_CHECK, 4, 197281",
    })
    void aVariantHasItsPublishedCountUnderAnyOptions(Variant variant, int depth, long leaves) {
        Position start = Position.initial(variant);
        PerftOptions options = PerftOptions.defaults().withThreads(2).withCacheMegabytes(1);
        assertEquals(leaves, Perft.count(start, depth));
        assertEquals(
                leaves,
                Perft.divide(start, depth, options).values().stream()
                        .mapToLong(Long::longValue)
                        .sum());
        assertEquals(Perft.count(start, 3), Perft.breakdown(start, 3).leaves());
    }
}
