package dev.sissa.chess.proof;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelpmateTest {
    private static final long BUDGET = 100_000;
    private static final PawnRules MODERN = PawnRules.modern();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the start                   | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq | true  | true
            bare kings                  | 4k3/8/8/8/8/8/8/4K3 w                              | false | false
            bishop against pawn         | 6k1/6b1/8/8/8/8/P7/6K1 w                           | true  | true
            knight against knight       | kn6/8/1K6/3N4/8/8/8/8 w                            | true  | true
            knight against queen        | 3qk3/8/8/8/8/8/8/1N2K3 w                           | false | true
            bishop against rook         | r3k3/8/8/8/8/8/8/2B1K3 w                           | false | true
            two knights                 | 4k3/8/8/8/8/8/8/1N2K1N1 w                          | true  | false
            a pawn wall                 | 2k5/8/8/1p1p1p1p/1P1P1P1P/8/8/2K5 w                | false | false
            a gap in the wall           | 2k5/8/8/1p1p1p2/1P1P1P2/8/8/2K5 w                  | true  | true
            the queen must be taken     | 7k/6Q1/8/8/8/8/p7/2K5 b                            | false | true
            the last pawn must be taken | k7/P1K5/8/8/8/8/8/8 b                              | false | false
            stalemate                   | k7/P7/K7/8/8/8/8/8 b                               | false | false
            mate on the board           | R6k/8/7K/8/8/8/8/8 b                               | true  | false
            the only move mates         | 7r/2PR4/6pk/6q1/5P1K/r7/8/8 w                      | true  | false
            """)
    void decidesForBothSides(String name, String fen, boolean white, boolean black) {
        assertCanMate(white, Position.fromFen(fen), WHITE, MODERN);
        assertCanMate(black, Position.fromFen(fen), BLACK, MODERN);
    }

    @Test
    void seesAnEnPassantCaptureThatOpensAWall() {
        Position position = Position.fromFen("4k3/8/8/1p1p1p1p/pP1P1P1P/P7/8/4K3 b - b3");
        assertCanMate(true, position, WHITE, MODERN);
        assertCanMate(false, position, WHITE, PawnRules.of(PawnPassing.FREE, false));
        assertCanMate(false, Position.fromFen("4k3/8/8/1p1p1p1p/pP1P1P1P/P7/8/4K3 b"), WHITE, MODERN);
    }

    @Test
    void aCheckThatOnlyEnPassantAnswersIsMateWithoutIt() {
        Position check = Positions.play(Position.fromFen("8/8/2R1R3/3k4/3p4/3P4/4P3/2R3K1 w"), "e2e4");
        assertEquals(
                Verdict.PROVED,
                Helpmate.prove(check, WHITE, PawnRules.of(PawnPassing.FREE, false), 0)
                        .verdict());
        assertEquals(
                Move.parse("d4e3"), Helpmate.prove(check, WHITE, BUDGET).line().get(0));
    }

    @Test
    void aKnightMatesAPawnOnlyIfItMayBecomeLessThanAQueen() {
        Position position = Position.fromFen("8/8/8/8/8/8/p4K2/5N1k b");
        assertCanMate(true, position, WHITE, MODERN);
        assertCanMate(false, position, WHITE, PawnRules.of(PawnPassing.EN_PASSANT, true));
    }

    @Test
    void linesKeepToTheRulesOfPassing() {
        Position position = Position.fromFen("8/8/2R1R3/3k4/3p4/3P4/4P3/2R3K1 w");
        for (PawnPassing passing : PawnPassing.values()) {
            assertCanMate(true, position, WHITE, PawnRules.of(passing, false));
        }
    }

    @Test
    void ignoresTheCounters() {
        assertCanMate(true, Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w - - 149 200"), WHITE, MODERN);
    }

    @Property(seed = "6", tries = 100)
    void everyLineEndsInTheWinnersMate(@ForAll(supplier = Positions.class) Position position, @ForAll Color winner) {
        Helpmate result = Helpmate.prove(position, winner, BUDGET);
        assertNotEquals(Verdict.UNKNOWN, result.verdict());
        assertEquals(result.verdict() == Verdict.PROVED, mates(position, result.line(), winner, MODERN));
    }

    @ParameterizedTest
    @CsvSource({"4k3/8/8/8/8/8/8/R3K3 w, PROVED", "7k/6Q1/8/8/8/8/p7/2K5 b, REFUTED"})
    void needsExactlyTheNodesThatItReports(String fen, Verdict verdict) {
        Position position = Position.fromFen(fen);
        Helpmate result = Helpmate.prove(position, WHITE, Long.MAX_VALUE);
        assertEquals(verdict, result.verdict());
        assertEquals(result, Helpmate.prove(position, WHITE, result.nodes()));
        Helpmate cutShort = Helpmate.prove(position, WHITE, result.nodes() - 1);
        assertEquals(Verdict.UNKNOWN, cutShort.verdict());
        assertEquals(List.of(), cutShort.line());
        assertEquals(result.nodes() - 1, cutShort.nodes());
    }

    @Test
    void refusesANegativeBudget() {
        Exception error =
                assertThrows(IllegalArgumentException.class, () -> Helpmate.prove(Position.initial(), WHITE, -1));
        assertEquals("The budget cannot be negative: -1", error.getMessage());
    }

    @Test
    void givesUpWhenInterruptedAndKeepsTheFlag() {
        Thread.currentThread().interrupt();
        Helpmate result = Helpmate.prove(Position.initial(), WHITE, BUDGET);
        assertTrue(Thread.interrupted());
        assertEquals("Helpmate[verdict=UNKNOWN, line=[], nodes=0]", result.toString());
    }

    @Test
    void givesTheSameResultOnEveryThread() {
        Helpmate expected = Helpmate.prove(Position.initial(), BLACK, BUDGET);
        List<Helpmate> results = IntStream.range(0, 8)
                .parallel()
                .mapToObj(i -> Helpmate.prove(Position.initial(), BLACK, BUDGET + i))
                .distinct()
                .toList();
        assertEquals(List.of(expected), results);
    }

    @Test
    void resultsDifferByVerdictLineOrNodes() {
        Position kings = Position.fromFen("4k3/8/8/8/8/8/8/4K3 w");
        Helpmate unknown = Helpmate.prove(Position.initial(), WHITE, 0);
        assertNotEquals(unknown, Helpmate.prove(kings, WHITE, 0));
        assertNotEquals(unknown, Helpmate.prove(Position.initial(), WHITE, 1));
        assertNotEquals(
                unknown.hashCode(), Helpmate.prove(Position.initial(), WHITE, 1).hashCode());
        assertNotEquals(
                Helpmate.prove(Position.fromFen("k7/8/1K6/8/8/8/8/7R w"), WHITE, BUDGET),
                Helpmate.prove(Position.fromFen("7r/8/8/8/8/1k6/8/K7 b"), BLACK, BUDGET));
    }

    private static void assertCanMate(boolean expected, Position position, Color winner, PawnRules rules) {
        Helpmate result = Helpmate.prove(position, winner, rules, BUDGET);
        assertEquals(expected ? Verdict.PROVED : Verdict.REFUTED, result.verdict(), winner.toString());
        assertEquals(expected, mates(position, result.line(), winner, rules));
    }

    private static boolean mates(Position start, List<Move> line, Color winner, PawnRules rules) {
        Position position = start;
        for (Move move : line) {
            assertTrue(rules.legalMoves(position).contains(move), move + " in " + position);
            position = position.apply(move);
        }
        return position.sideToMove() != winner
                && position.isCheck()
                && rules.legalMoves(position).isEmpty();
    }
}
