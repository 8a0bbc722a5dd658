package dev.sissa.chess.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What orders the search. No verdict depends on it, so a slip shows only as a search that takes longer. */
class MateHeuristicTest {
    /** About twice what the hardest of these needs. */
    private static final long BUDGET = 2_200;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a queen             | 4k3/8/8/8/q7/8/6N1/7K w
            a rook and a knight | 7r/8/8/2K5/8/8/7k/n7 w
            a pawn that is free | 4k3/8/8/8/7p/8/8/K7 w
            a pawn that is held | 4k3/8/8/8/7p/7P/8/K6N w
            knight, rook, queen | 4k3/8/8/8/7n/8/R1K5/3Q4 w
            bishop against pawn | 2b1k3/8/8/8/8/8/P7/4K3 w
            unlike bishops      | 2b1k3/8/8/8/8/8/8/1BB1K2R w
            a gap in a wall     | 2k5/8/8/1p1p1p2/1P1P1P2/8/8/2K5 w
            """)
    void blackMatesWithinASmallBudget(String name, String fen) {
        assertEquals(
                Verdict.PROVED,
                Helpmate.prove(Position.fromFen(fen), Color.BLACK, BUDGET).verdict());
    }

    @Test
    void theFrontierGivesTheLowestRankFirstAndOfThoseTheNewest() {
        int[] ranks = new Random(6).ints(1000, 0, 50).toArray();
        Frontier frontier = new Frontier();
        for (int node = 0; node < ranks.length; node++) {
            frontier.add(node, ranks[node]);
        }
        List<Integer> expected = IntStream.range(0, ranks.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(node -> ranks[node]).thenComparing(Comparator.reverseOrder()))
                .toList();
        for (int node : expected) {
            assertEquals(node, frontier.take());
        }
        assertTrue(frontier.isEmpty());
    }
}
