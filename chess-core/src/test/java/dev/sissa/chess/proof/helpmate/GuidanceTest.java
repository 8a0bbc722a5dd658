package dev.sissa.chess.proof.helpmate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What orders the search. No verdict depends on it, so only exact values show a slip. */
class GuidanceTest {
    /** White is to be mated. Each sum lists the terms of its estimate in the order of the source. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a queen             | 4k3/8/8/8/q7/8/6N1/7K w     | 12 + 14 + 0 + 7 + 2 + 7 + 14
            a rook and a knight | 7r/8/8/2K5/8/8/7k/n7 w      | 48 + 10 + 6 + 3 + 0 + 4 + 10 + 6
            a pawn that is free | 4k3/8/8/8/7p/8/8/K7 w       | 18 + 14 + 0 + 7 + 0 + 4 + 24 + 24
            a pawn that is held | 4k3/8/8/8/7p/7P/8/K6N w     | 18 + 14 + 0 + 7 + 2 + 4 + 24 + 24 + 12
            knight, rook, queen | 4k3/8/8/8/7n/8/R1K5/3Q4 w   | 28 + 12 + 18 + 5 + 6 + 8 + 2
            bishop against pawn | 2b1k3/8/8/8/8/8/P7/4K3 w    | 20 + 18 + 21 + 7 + 24 + 0 + 18
            unlike bishops      | 2b1k3/8/8/8/8/8/8/1BB1K2R w | 20 + 18 + 21 + 7 + 6 + 16 + 2
            """)
    void estimates(String name, String fen, String sum) {
        int expected = 0;
        for (String term : sum.split(" \\+ ", -1)) {
            expected += Integer.parseInt(term);
        }
        Board board = board(fen);
        assertEquals(expected, Estimate.suiting(board).of(board));
    }

    @Test
    void whatIsLessNewWaitsLonger() {
        Novelty novelty = new Novelty();
        int knight = Square.B1.index();
        Board board = board("4k3/7p/8/8/8/8/7P/1N2K3 w");
        assertEquals(0, novelty.delay(board, knight, 10));
        assertEquals(60, novelty.delay(board, knight, 11));
        assertEquals(0, novelty.delay(board, knight, 12));
        assertEquals(0, novelty.delay(board("4k3/7p/8/8/8/8/7P/1B2K3 w"), knight, 10));
        assertEquals(0, novelty.delay(board("1n2k3/7p/8/8/8/8/7P/4K3 b"), knight, 10));
        for (String letter : "PNBRpnbr".split("", 8)) {
            assertEquals(16, novelty.delay(board("4k3/7p/8/8/7" + letter + "/8/7P/1N2K3 w"), knight, 10), letter);
        }
        assertEquals(16, novelty.delay(board("3k4/7p/8/8/8/8/7P/1N2K3 w"), knight, 10));
        assertEquals(16, novelty.delay(board("4k3/7p/8/8/8/8/7P/1N1K4 w"), knight, 10));
        assertEquals(60, novelty.delay(board("3k4/7p/8/8/8/8/7P/1N1K4 w"), knight, 10));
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

    private static Board board(String fen) {
        return Bridge.board(Position.fromFen(fen));
    }
}
