package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.DEAD_POSITION;
import static dev.sissa.chess.game.DrawReason.FIVEFOLD_REPETITION;
import static dev.sissa.chess.game.DrawReason.INSUFFICIENT_MATERIAL;
import static dev.sissa.chess.game.DrawReason.OPPONENT_CANNOT_MATE;
import static dev.sissa.chess.game.DrawReason.SEVENTY_FIVE_MOVES;
import static dev.sissa.chess.game.DrawReason.STALEMATE;
import static dev.sissa.chess.game.DrawReason.THREEFOLD_REPETITION;
import static dev.sissa.chess.game.Games.KNIGHTS_OUT_AND_BACK;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertRefused;
import static dev.sissa.chess.game.Games.assertWin;
import static dev.sissa.chess.game.Games.classic;
import static dev.sissa.chess.game.Games.fide;
import static dev.sissa.chess.game.Games.under;
import static dev.sissa.chess.game.RefusalReason.UNFOUNDED_CLAIM;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.sissa.chess.PawnPassing;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ends that need no claim. */
class EndingsTest {
    private static final String WALL = "2k5/8/8/1p1p1p1p/1P1P1P1P/8/8/2K5 w - - 0 1";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        bare kings                 | k7/8/8/8/8/8/r7/K7 w                         | Kxa2 | INSUFFICIENT_MATERIAL | INSUFFICIENT_MATERIAL
        a lone knight              | k7/8/8/8/8/8/r7/K1N5 w                       | Kxa2 | INSUFFICIENT_MATERIAL | INSUFFICIENT_MATERIAL
        bishops of one colour      | kb6/8/8/8/8/8/r7/K1B5 w                      | Kxa2 | INSUFFICIENT_MATERIAL | INSUFFICIENT_MATERIAL
        bishops of both colours    | kb6/8/8/8/8/8/r7/KB6 w                       | Kxa2 |                       |
        stalemate                  | k7/8/8/1Q6/8/8/8/K7 w                        | Qb6  | STALEMATE             | STALEMATE
        stalemate before material  | k7/8/1K6/8/5n2/8/8/2B5 w                     | Bxf4 | STALEMATE             | STALEMATE
        stalemate before the clock | k7/8/8/1Q6/8/8/8/K7 w - - 149 90             | Qb6  | STALEMATE             | STALEMATE
        a wall closes              | 2k5/8/8/1p1p1p1p/1P1P1P2/7P/8/2K5 w          | h4   | DEAD_POSITION         |
        a forced capture           | k7/8/8/8/8/8/7q/K7 b                         | Qb2  | DEAD_POSITION         |
        149 plies                  | 6k1/8/6K1/8/8/8/8/R7 w - - 148 90            | Ra2  |                       |
        150 plies                  | 6k1/8/6K1/8/8/8/8/R7 w - - 149 90            | Ra2  | SEVENTY_FIVE_MOVES    |
        """)
    void drawsThatComeByThemselves(String name, String fen, String move, DrawReason fide, DrawReason classic) {
        assertEquals(
                Optional.ofNullable(fide).map(Outcome.Draw::new),
                fide(fen).play(move).outcome());
        assertEquals(
                Optional.ofNullable(classic).map(Outcome.Draw::new),
                classic(fen).play(move).outcome());
    }

    @Test
    void aGameCanBeOverAtOnce() {
        assertDraw(DEAD_POSITION, fide(WALL));
        assertDraw(DEAD_POSITION, fide(WALL.replace("0 1", "150 99")));
        assertDraw(INSUFFICIENT_MATERIAL, fide("k7/8/8/8/8/8/8/K7 w - - 150 99"));
        assertEquals("1/2-1/2", fide(WALL).result());
    }

    @Test
    void knightAgainstKnightCanEndInMate() {
        Game game = fide("kn6/8/1K6/3N4/8/8/8/8 w");
        assertFalse(game.isOver());
        assertWin(WHITE, WinReason.CHECKMATE, game.play("Nc7"));
    }

    @ParameterizedTest
    @ValueSource(ints = {99, 149})
    void mateBeatsTheClock(int clock) {
        Game game = fide("6k1/8/6K1/8/8/8/8/R7 w - - " + clock + " 90").play("Ra8#");
        assertEquals("1-0", game.result());
        assertEquals(Set.of(), game.claimableDraws());
    }

    @Test
    void theFifthOccurrenceEndsAGameUnderTheLawsOnly() {
        String line = KNIGHTS_OUT_AND_BACK.repeat(4);
        assertDraw(FIVEFOLD_REPETITION, Game.start().play(line));
        assertDraw(
                FIVEFOLD_REPETITION,
                fide("1n2k3/8/8/8/8/8/8/1N2K3 w - - 134 90").play(line));
        assertFalse(Game.start(Rulebook.classic()).play(line).isOver());
    }

    @Test
    void aTimeOutLosesIfAHelpmateExists() {
        Game game = fide("6k1/6b1/8/8/8/8/P7/6K1 w");
        assertWin(BLACK, WinReason.TIMEOUT, game.timeOut(WHITE));
        assertWin(WHITE, WinReason.RESIGNATION, game.resign(BLACK));
        assertEquals("0-1", game.timeOut(WHITE).result());
    }

    @ParameterizedTest
    @ValueSource(strings = {"k7/8/8/8/8/8/P7/K7 w", "kn6/8/8/8/8/8/8/K2Q4 w", "kb6/8/8/8/8/8/8/K2R4 w"})
    void lackOfMaterialSavesTheLoserWithoutAnySearch(String fen) {
        Game game = under(Rulebook.fide().withHelpmateBudget(0), fen);
        assertDraw(OPPONENT_CANNOT_MATE, game.timeOut(WHITE));
        assertDraw(OPPONENT_CANNOT_MATE, game.resign(WHITE));
        assertWin(WHITE, WinReason.TIMEOUT, game.timeOut(BLACK));
    }

    @Test
    void theSearchSavesALoserWhoMustTakeTheLastPieceButOnlyWithinItsBudget() {
        String mustTakeTheQueen = "k7/8/8/8/8/8/1q5P/K7 w";
        assertDraw(OPPONENT_CANNOT_MATE, fide(mustTakeTheQueen).timeOut(WHITE));
        assertDraw(OPPONENT_CANNOT_MATE, classic(mustTakeTheQueen).resign(WHITE));
        assertWin(
                BLACK,
                WinReason.TIMEOUT,
                under(Rulebook.fide().withHelpmateBudget(0), mustTakeTheQueen).timeOut(WHITE));
    }

    @Test
    void theSearchAndTheTestForDeadPositionsFollowThePawnRules() {
        String onlyEnPassantOpensTheWall = "4k3/8/p1p1p3/P1P1P1p1/5pPp/5P1P/8/4K3 b - g3";
        Rulebook italian = Rulebook.fide().withPawnPassing(PawnPassing.FREE);
        assertWin(BLACK, WinReason.TIMEOUT, fide(onlyEnPassantOpensTheWall).timeOut(WHITE));
        assertDraw(DEAD_POSITION, under(italian, onlyEnPassantOpensTheWall));
        assertDraw(
                OPPONENT_CANNOT_MATE,
                under(italian.withAutomaticDrawsClaimable(true), onlyEnPassantOpensTheWall)
                        .timeOut(WHITE));
    }

    @Test
    void automaticDrawsCanBeMadeToWaitForAClaim() {
        Rulebook replay = Rulebook.fide().withAutomaticDrawsClaimable(true);
        assertEquals(Set.of(DEAD_POSITION), under(replay, WALL).play("Kd1").claimableDraws());
        assertEquals(
                Set.of(INSUFFICIENT_MATERIAL, DEAD_POSITION),
                under(replay, "k7/8/8/8/8/8/8/K7 w").claimableDraws());
        assertEquals(
                Set.of(THREEFOLD_REPETITION, FIVEFOLD_REPETITION),
                Game.start(replay).play(KNIGHTS_OUT_AND_BACK.repeat(4)).claimableDraws());
        assertDraw(
                SEVENTY_FIVE_MOVES,
                under(replay, "6k1/8/6K1/8/8/8/8/R7 w - - 150 90").claimDraw(SEVENTY_FIVE_MOVES));
        assertDraw(STALEMATE, under(replay, "k7/8/1Q6/8/8/8/8/K7 b"));
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim DEAD_POSITION for WHITE: a mate may still be possible",
                () -> Game.start(replay).claimDraw(DEAD_POSITION));
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim INSUFFICIENT_MATERIAL for WHITE: there is enough material to win",
                () -> under(replay, "kn6/8/8/8/8/8/8/KN6 w").claimDraw(INSUFFICIENT_MATERIAL));
        assertEquals(
                Set.of(),
                under(Rulebook.classic().withAutomaticDrawsClaimable(true), WALL)
                        .claimableDraws());
    }
}
