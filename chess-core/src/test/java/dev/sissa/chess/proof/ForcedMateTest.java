package dev.sissa.chess.proof;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.proof.Verdict.PROVED;
import static dev.sissa.chess.proof.Verdict.REFUTED;
import static dev.sissa.chess.proof.Verdict.UNKNOWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.testing.Positions;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForcedMateTest {
    private static final Position ROOK_MATES_IN_TWO = Position.fromFen("7k/8/5K2/8/8/8/8/6R1 w");
    private static final long BUDGET = 1_000_000;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        already mated        | R5k1/8/6K1/8/8/8/8/8 b                                     | WHITE | 0 | ''
        in one               | 6k1/8/6K1/8/8/8/8/R7 w                                     | WHITE | 1 | 1. Ra8#
        a quiet key          | kbK5/pp6/1P6/8/8/8/8/R7 w                                  | WHITE | 2 | 1. Ra6 bxa6 2. b7#
        the loser is to move | 8/8/8/8/8/6k1/r7/7K w                                      | BLACK | 1 | 1. Kg1 Ra1#
        a queen sacrifice    | 4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k           | WHITE | 2 | 1. Qb8+ Nxb8 2. Rd8#
        smothered            | r6k/6pp/8/4N3/2Q5/8/8/7K w                                 | WHITE | 4 | 1. Nf7+ Kg8 2. Nh6+ Kh8 3. Qg8+ Rxg8 4. Nf7#
        """)
    void theShortestMateIsFoundAndNoShorter(String name, String fen, Color winner, int moves, String line) {
        Position position = Position.fromFen(fen);
        ForcedMate mate = ForcedMate.prove(position, winner, moves + 2, BUDGET);
        assertEquals(PROVED, mate.verdict());
        assertEquals(line, San.formatLine(position, mate.line()));
        assertEquals(mate, ForcedMate.prove(position, winner, moves, BUDGET));
        if (moves > 0) {
            assertEquals(
                    REFUTED,
                    ForcedMate.prove(position, winner, moves - 1, BUDGET).verdict());
        }
    }

    @ParameterizedTest
    @CsvSource({"k7/8/1Q6/8/8/8/8/K7 b, WHITE", "R5k1/8/6K1/8/8/8/8/8 b, BLACK"})
    void beingStalematedOrMatedIsNoMate(String fen, Color winner) {
        assertEquals(
                REFUTED,
                ForcedMate.prove(Position.fromFen(fen), winner, 3, BUDGET).verdict());
    }

    @ParameterizedTest
    @CsvSource({"8/7k/8/5K2/8/8/8/6R1 b", "8/1k6/8/2K5/8/8/8/7R w", "8/8/1k6/8/2K5/8/8/7Q w"})
    void aMateMetAgainByTranspositionIsNeverLongerThanTheMovesLeft(String fen) {
        Position position = Position.fromFen(fen);
        List<Move> line = ForcedMate.prove(position, WHITE, 8, BUDGET).line();
        assertTrue(line.size() > 6);
        for (int ply = 0; ply < line.size(); ply++) {
            assertEquals(
                    line.size() - ply,
                    ForcedMate.prove(position, WHITE, 8, BUDGET).line().size());
            position = position.apply(line.get(ply));
        }
        assertTrue(position.isCheckmate());
    }

    @Test
    void lackOfMaterialRefutesAnyNumberOfMovesForFree() {
        assertEquals(
                "ForcedMate[verdict=REFUTED, line=[], nodes=0]",
                ForcedMate.prove(ROOK_MATES_IN_TWO, BLACK, Integer.MAX_VALUE, 0).toString());
    }

    @Test
    void pastTwoHundredMovesNothingIsRefuted() {
        Position stalemate = Position.fromFen("k7/8/1Q6/8/8/8/8/K7 b");
        assertEquals(REFUTED, ForcedMate.prove(stalemate, WHITE, 200, BUDGET).verdict());
        assertEquals(UNKNOWN, ForcedMate.prove(stalemate, WHITE, 201, BUDGET).verdict());
    }

    @Test
    void theProofFollowsThePawnRules() {
        Position position = Position.fromFen("6br/5Ppk/6pp/8/8/8/8/K7 w");
        PawnRules queenOnly = PawnRules.of(PawnPassing.EN_PASSANT, true);
        assertEquals(
                List.of(Move.parse("f7f8n")),
                ForcedMate.prove(position, WHITE, 1, BUDGET).line());
        assertEquals(
                REFUTED, ForcedMate.prove(position, WHITE, 1, queenOnly, BUDGET).verdict());
    }

    @Test
    void anyBudgetShortOfTheProofLeavesItUndecided() {
        ForcedMate mate = ForcedMate.prove(ROOK_MATES_IN_TWO, WHITE, 3, BUDGET);
        assertEquals(mate, ForcedMate.prove(ROOK_MATES_IN_TWO, WHITE, 3, mate.nodes()));
        for (long budget = 0; budget < mate.nodes(); budget++) {
            ForcedMate starved = ForcedMate.prove(ROOK_MATES_IN_TWO, WHITE, 3, budget);
            assertEquals("ForcedMate[verdict=UNKNOWN, line=[], nodes=" + budget + "]", starved.toString());
            assertNotEquals(mate, starved);
            assertNotEquals(mate.hashCode(), starved.hashCode());
        }
    }

    @Test
    void aNegativeNumberOfMovesIsRefused() {
        assertEquals(
                "The number of moves cannot be negative: -1",
                assertThrows(IllegalArgumentException.class, () -> ForcedMate.prove(ROOK_MATES_IN_TWO, WHITE, -1, 1))
                        .getMessage());
    }

    @Test
    void aRunningSearchStopsWhenItsThreadIsInterrupted() throws InterruptedException {
        List<Object> seen = new ArrayList<>();
        Thread searcher = new Thread(() -> {
            seen.add(ForcedMate.prove(Position.initial(), WHITE, 30, Long.MAX_VALUE)
                    .verdict());
            seen.add(Thread.currentThread().isInterrupted());
        });
        searcher.start();
        searcher.interrupt();
        searcher.join();
        assertEquals(List.of(UNKNOWN, true), seen);
    }

    @Property(seed = "52", tries = 250)
    void agreesWithPlainMinimax(@ForAll(supplier = Positions.class) Position position, @ForAll Color winner) {
        ForcedMate mate = ForcedMate.prove(position, winner, 2, BUDGET);
        assertEquals(mates(position, winner, 2) ? PROVED : REFUTED, mate.verdict());
        Position current = position;
        int left = (mate.line().size() + (winner == position.sideToMove() ? 1 : 0)) / 2;
        for (Move move : mate.line()) {
            assertTrue(mates(current, winner, left) && !mates(current, winner, left - 1));
            left -= current.sideToMove() == winner ? 1 : 0;
            current = current.apply(move);
        }
        assertEquals(mate.verdict() == PROVED, mates(current, winner, 0));
    }

    private static boolean mates(Position position, Color winner, int moves) {
        List<Move> legal = position.legalMoves();
        if (position.sideToMove() == winner) {
            return moves > 0 && legal.stream().anyMatch(move -> mates(position.apply(move), winner, moves - 1));
        }
        return legal.isEmpty()
                ? position.isCheck()
                : moves > 0 && legal.stream().allMatch(move -> mates(position.apply(move), winner, moves));
    }
}
