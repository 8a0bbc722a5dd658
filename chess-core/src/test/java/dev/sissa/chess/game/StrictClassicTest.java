package dev.sissa.chess.game;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.Position;
import dev.sissa.chess.tablebase.Endgames;
import dev.sissa.chess.tablebase.Tablebase;
import dev.sissa.chess.tablebase.Wdl;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrictClassicTest {
    private static final String QUEEN = "8/8/8/4k3/8/8/8/Q3K3 b - - 100 90";
    private static final DrawReason FIFTY = DrawReason.FIFTY_MOVES;

    /** Says that the side to move has this result everywhere, and knows no move. */
    private record Always(Wdl result) implements Tablebase {
        @Override
        public Optional<Wdl> wdl(Position position) {
            return Optional.of(result);
        }

        @Override
        public Optional<Move> bestMove(Position position) {
            return Optional.empty();
        }
    }

    private static Game under(Rulebook rulebook, String fen) {
        return Game.startingFrom(Position.fromFen(fen), rulebook);
    }

    @Test
    void repetitionNeedsOnlyThePlacement() {
        String line = "Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8";
        Game strict = Game.start(Rulebook.strictClassic()).play(line);
        assertEquals(Set.of(DrawReason.THREEFOLD_REPETITION), strict.claimableDraws());
        assertEquals(3, strict.repetitionCount());
        assertEquals(Set.of(), Game.start(Rulebook.classic()).play(line).claimableDraws());
        assertEquals(Set.of(), Game.start().play(line).claimableDraws());
        assertEquals(
                2,
                Game.start(Rulebook.strictClassic())
                        .play("e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8")
                        .repetitionCount());
    }

    @Test
    void aLongWinDefeatsTheClaimOfFiftyMovesAndIsNamed() {
        Game game = under(Rulebook.strictClassic(), QUEEN);
        assertEquals(Set.of(), game.claimableDraws(Color.BLACK));
        assertEquals(List.of(), game.movesAllowingClaim(FIFTY));
        assertEquals(Set.of(FIFTY), game.claimableDraws(Color.WHITE));
        assertEquals(Set.of(FIFTY), under(Rulebook.classic(), QUEEN).claimableDraws(Color.BLACK));
        Game whiteToMove = under(Rulebook.strictClassic(), "k7/8/1K6/8/8/8/8/7R w - - 100 90");
        assertEquals(
                "White has a forced win, which starts with 90. Rh8#",
                assertThrows(RefusedActionException.class, () -> whiteToMove.claimDraw(Color.BLACK, FIFTY))
                        .explanation());
        String explanation = assertThrows(RefusedActionException.class, () -> game.claimDraw(FIFTY))
                .explanation();
        assertTrue(
                explanation.matches("White has a forced win, which starts with 90\\.\\.\\. K.. 91\\. .*"), explanation);
    }

    @Test
    void theWinnersCastlingRightSpoilsNoWin() {
        assertEquals(
                Set.of(),
                under(Rulebook.strictClassic(), "8/8/8/4k3/8/8/8/R3K3 b Q - 100 90")
                        .claimableDraws());
    }

    @ParameterizedTest
    @CsvSource({"LOSS, false", "BLESSED_LOSS, false", "DRAW, true", "CURSED_WIN, true", "WIN, true"})
    void theCallersTablesCountUnderTheClassicRulesOnly(Wdl forClaimant, boolean granted) {
        Tablebase tables = new Always(forClaimant);
        assertEquals(
                granted,
                under(Rulebook.classic(), QUEEN)
                        .claimableDraws(Color.BLACK, tables)
                        .contains(FIFTY));
        assertTrue(under(Rulebook.fide(), QUEEN)
                .claimDraw(Color.BLACK, FIFTY, tables)
                .isOver());
    }

    @Test
    void theCallersTablesJudgeAClaimAfterTheClaimantsMoveToo() {
        Game game = under(Rulebook.classic(), QUEEN).play("Kd5");
        assertThrows(RefusedActionException.class, () -> game.claimDraw(Color.BLACK, FIFTY, Endgames.builtIn()));
        assertTrue(game.claimDraw(Color.BLACK, FIFTY, new Always(Wdl.DRAW)).isOver());
    }

    @Test
    void underOtherPawnRulesTablesJudgeOnlyPawnlessPositions() {
        Rulebook old = Rulebook.encyclopedie().withBuiltInEndgames(true);
        String pawn = "k7/8/8/8/8/6K1/6P1/8 b - - 100 90";
        assertEquals(Set.of(), under(Rulebook.strictClassic(), pawn).claimableDraws());
        assertEquals(Set.of(FIFTY), under(old, pawn).claimableDraws());
        assertEquals(Set.of(), under(old, QUEEN).claimableDraws());
    }

    @Test
    void onlyTheNewOptionsTakeTheSecondFormat() {
        assertEquals(
                "02c8000000",
                HexFormat.of().formatHex(Game.start(Rulebook.strictClassic()).toBytes()));
        Rulebook undone = Rulebook.strictClassic().withBuiltInEndgames(false).withRepetitionByPlacement(false);
        assertArrayEquals(
                Game.start(Rulebook.classic()).toBytes(), Game.start(undone).toBytes());
        assertThrows(
                PackedFormException.class, () -> Game.fromBytes(HexFormat.of().parseHex("01c8000000")));
        for (Game game : List.of(
                under(Rulebook.strictClassic(), QUEEN).claimDraw(Color.WHITE, FIFTY),
                Game.start(Rulebook.fide().withRepetitionByPlacement(true))
                        .play("Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8")
                        .claimDraw(DrawReason.THREEFOLD_REPETITION))) {
            assertEquals(game, Game.fromBytes(game.toBytes()));
        }
    }

    @Test
    void theRulebookNamesItself() {
        assertEquals("Rulebook.strictClassic()", Rulebook.strictClassic().toString());
        assertEquals(
                "Rulebook.classic().withBuiltInEndgames(true)",
                Rulebook.strictClassic().withRepetitionByPlacement(false).toString());
        assertNotEquals(Rulebook.classic(), Rulebook.strictClassic());
    }

    @ParameterizedTest
    @CsvSource({
        "r1k3n1/4pB1P/q4pQ1/b6B/5N2/3R4/1p4QK/1R5R w - - 5 74, 17",
        "1rk4r/2p5/2R3B1/5P2/1n6/7p/6QK/1R6 w - - 5 74, 1"
    })
    @Tag("slow")
    void positionsFullOfChecksAreDecidedOnAQuarterOfTheBudget(String fen, int checks) {
        Game game = under(Rulebook.classic().withPerpetualCheckBudget(50_000), fen);
        assertEquals(checks, game.movesAllowingClaim(DrawReason.PERPETUAL_CHECK).size());
        assertEquals(Set.of(DrawReason.PERPETUAL_CHECK), game.claimableDraws());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 3, 40, 300, 1500})
    @Tag("slow")
    void onAnyBudgetTheListOfMovesAgreesWithEachClaim(long budget) {
        Game game = under(
                Rulebook.classic().withPerpetualCheckBudget(budget),
                "r1k3n1/4pB1P/q4pQ1/b6B/5N2/3R4/1p4QK/1R5R w - - 5 74");
        assertEquals(
                game.legalMoves().stream()
                        .filter(move -> Games.claimableBy(move, game).contains(DrawReason.PERPETUAL_CHECK))
                        .toList(),
                game.movesAllowingClaim(DrawReason.PERPETUAL_CHECK));
    }
}
