package dev.sissa.chess.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndgamesTest {
    private static final Endgames TABLES = Endgames.builtIn();

    /** A table that agrees with its own successors everywhere, and has the mates right, is right. */
    static void assertAgreesWithItsMoves(Position position) {
        List<Position> next =
                position.legalMoves().stream().map(position::apply).toList();
        OptionalInt quickestWin = next.stream()
                .filter(after -> TABLES.wdl(after).orElseThrow() == Wdl.LOSS)
                .mapToInt(after -> TABLES.pliesToMate(after).orElseThrow() + 1)
                .min();
        boolean lost = position.isCheckmate()
                || (!next.isEmpty()
                        && next.stream().allMatch(after -> TABLES.wdl(after).orElseThrow() == Wdl.WIN));
        OptionalInt expected = lost
                ? OptionalInt.of(next.stream()
                        .mapToInt(after -> TABLES.pliesToMate(after).orElseThrow() + 1)
                        .max()
                        .orElse(0))
                : quickestWin;
        assertEquals(expected, TABLES.pliesToMate(position), position::toFen);
        assertEquals(expected, TABLES.pliesToMate(position.mirrored()), position::toFen);
        assertEquals(
                lost ? Wdl.LOSS : expected.isPresent() ? Wdl.WIN : Wdl.DRAW,
                TABLES.wdl(position).orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(strings = {"KQvK", "KRvK", "KPvK", "KNvK"})
    void distancesAgreeWithTheMoves(String ending) {
        Placings.sample(ending, 3000).forEach(EndgamesTest::assertAgreesWithItsMoves);
    }

    @ParameterizedTest
    @ValueSource(strings = {"KBBvK", "KBNvK", "KQvKR", "KRvKB", "KRvKN", "KRvKR"})
    @Tag("slow")
    void distancesOfFourPiecesAgreeWithTheMoves(String ending) {
        distancesAgreeWithTheMoves(ending);
    }

    @Test
    @Tag("slow")
    void positionsOnAndBesideTheDiagonalAgreeWithTheirMoves() {
        for (String fen : List.of(
                "7k/8/8/8/3r4/8/1Q6/K7", "7k/6r1/8/8/3K4/8/8/Q7", "8/8/5k2/4n3/8/2K5/8/R7", "7k/8/5K2/8/3B4/8/1N6/8")) {
            Position position = Position.fromFen(fen + " w");
            assertAgreesWithItsMoves(position);
            position.legalMoves().forEach(move -> assertAgreesWithItsMoves(position.apply(move)));
        }
    }

    @ParameterizedTest
    @CsvSource({"KQvK, 10", "KRvK, 16", "KPvK, 28", "KBBvK, 19", "KBNvK, 33", "KQvKR, 35", "KRvKB, 29", "KRvKN, 40"})
    @Tag("slow")
    void theLongestMatesAreTheKnownOnes(String ending, int moves) {
        assertEquals(2 * moves - 1, LongestMates.plies(ending));
    }

    @ParameterizedTest
    @ValueSource(strings = {"KPvK", "KBNvK", "KQvKR"})
    @Tag("slow")
    void bestMovesMateInTheStatedNumberOfPlies(String ending) {
        Placings.sample(ending, 40)
                .forEach(start -> TABLES.pliesToMate(start)
                        .ifPresentOrElse(
                                plies -> {
                                    Position position = start;
                                    for (int ply = 0; ply < plies; ply++) {
                                        position = position.apply(
                                                TABLES.bestMove(position).orElseThrow());
                                    }
                                    assertTrue(position.isCheckmate(), start::toFen);
                                    assertEquals(Optional.empty(), TABLES.bestMove(position));
                                },
                                () -> TABLES.bestMove(start)
                                        .ifPresent(move ->
                                                assertEquals(Optional.of(Wdl.DRAW), TABLES.wdl(start.apply(move))))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"4k3/8/8/8/8/8/8/R3K3 w Q", "4k3/8/8/8/8/8/P7/R3K3 w", "4k3/8/8/8/8/8/8/RNB1K3 w"})
    void castlingRightsAndOtherEndingsAreNotCovered(String fen) {
        Position position = Position.fromFen(fen);
        assertEquals(Optional.empty(), TABLES.wdl(position));
        assertEquals(Optional.empty(), TABLES.bestMove(position));
        assertEquals(OptionalInt.empty(), TABLES.pliesToMate(position));
    }

    @Test
    void interruptedThreadsThatShareTheTablesGetWholeAnswers() {
        Solutions fresh = new Solutions();
        Placings.sample("KPvK", 200).toList().parallelStream().forEach(position -> {
            Thread.currentThread().interrupt();
            int plies = fresh.pliesToMate(Bridge.board(position));
            assertTrue(Thread.interrupted());
            assertEquals(TABLES.pliesToMate(position).orElse(Solutions.DRAW), plies);
        });
    }
}
