package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.FIFTY_MOVES;
import static dev.sissa.chess.game.DrawReason.THREEFOLD_REPETITION;
import static dev.sissa.chess.game.Games.KNIGHTS_OUT_AND_BACK;
import static dev.sissa.chess.game.Games.assertRefused;
import static dev.sissa.chess.game.Games.fide;
import static dev.sissa.chess.game.RefusalReason.GAME_OVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Moves, history and equality. */
class GameTest {
    private static final Game OPEN = Game.start().play("1. e4 e5");
    private static final Game MATED = Game.start().play("1. f3 e5 2. g4 Qh4#");

    @Test
    void aNewGameHasNoPast() {
        Game game = Game.start();
        assertEquals(Rulebook.fide(), game.rulebook());
        assertEquals(List.of(Position.initial()), game.positions());
        assertEquals(List.of(), game.moves());
        assertEquals(Optional.empty(), game.lastMove());
        assertEquals(Optional.empty(), game.previous());
        assertEquals(Optional.empty(), game.outcome());
        assertEquals("*", game.result());
        assertEquals("", game.toSan());
        assertEquals(20, game.legalMoves().size());
    }

    @Test
    void theHistoryRunsFromFirstToLast() {
        assertEquals(List.of(Move.parse("e2e4"), Move.parse("e7e5")), OPEN.moves());
        assertEquals(Optional.of(Move.parse("e7e5")), OPEN.lastMove());
        assertEquals(2, OPEN.plyCount());
        assertEquals(Position.initial(), OPEN.startPosition());
        assertEquals(
                List.of(Position.initial(), San.play(Position.initial(), "e4"), San.play(Position.initial(), "e4 e5")),
                OPEN.positions());
        assertThrows(UnsupportedOperationException.class, () -> OPEN.moves().clear());
    }

    @Test
    void branchesLeaveEachOtherAlone() {
        Game sicilian = OPEN.previous().orElseThrow().play("c5");
        assertEquals("1. e4 c5", sicilian.toSan());
        assertEquals("1. e4 e5", OPEN.toSan());
    }

    @Test
    void takingBackAMateReopensTheGame() {
        assertEquals(Optional.of(Game.start().play("f3 e5 g4")), MATED.previous());
    }

    @Test
    void aLineIsNumberedFromItsStart() {
        assertEquals(
                "12... Kd7 13. Ra7+",
                fide("4k3/8/8/8/8/8/8/R3K3 b - - 0 12").play("Kd7 Ra7").toSan());
    }

    @Test
    void aLineStopsAtItsFirstFault() {
        assertThrows(NotationException.class, () -> OPEN.play("Sf3"));
        assertEquals(
                "Ke3",
                assertThrows(IllegalMoveException.class, () -> OPEN.play("Ke3")).text());
        assertThrows(RefusedActionException.class, () -> Game.start().play(KNIGHTS_OUT_AND_BACK.repeat(5)));
    }

    @Test
    void anIllegalMoveIsRefusedWithItsReason() {
        assertTrue(OPEN.isLegal(Move.parse("g1f3")));
        assertFalse(OPEN.isLegal(Move.parse("e4e5")));
        assertEquals(
                IllegalReason.BLOCKED,
                assertThrows(IllegalMoveException.class, () -> OPEN.apply(Move.parse("e4e5")))
                        .reason());
    }

    @Test
    void aFinishedGameRefusesEveryAction() {
        Game over = Game.start().play(KNIGHTS_OUT_AND_BACK.repeat(2)).resign(WHITE);
        Move move = Move.parse("b1c3");
        Map<String, Executable> actions = Map.of(
                "play b1c3", () -> over.apply(move),
                "play on", () -> over.play("Nc3"),
                "claim THREEFOLD_REPETITION for WHITE", () -> over.claimDraw(THREEFOLD_REPETITION),
                "claim FIFTY_MOVES by declaring b1c3", () -> over.claimDraw(FIFTY_MOVES, move),
                "offer a draw", () -> over.offerDraw(WHITE),
                "accept a draw", () -> over.acceptDraw(WHITE),
                "decline a draw", () -> over.declineDraw(WHITE),
                "agree a draw", over::agreeDraw,
                "resign", () -> over.resign(BLACK),
                "lose on time", () -> over.timeOut(BLACK));
        actions.forEach((name, action) ->
                assertRefused(GAME_OVER, "Cannot " + name + ": the game is over (Black wins by resignation)", action));
        assertEquals(List.of(), over.legalMoves());
        assertFalse(over.isLegal(move));
        assertEquals(Set.of(), over.claimableDraws());
        assertEquals(Set.of(), Games.claimableBy(move, over));
    }

    @Test
    void saysWhoWon() {
        assertEquals(Optional.of(BLACK), MATED.winner());
        assertTrue(OPEN.agreeDraw().isDraw());
        assertEquals(Optional.empty(), OPEN.agreeDraw().winner());
        for (Game undecided : List.of(
                OPEN, OPEN.withOutcome(new Outcome.NoResult()), OPEN.withOutcome(new Outcome.DoubleForfeit()))) {
            assertEquals(Optional.empty(), undecided.winner());
            assertFalse(undecided.isDraw());
        }
    }

    @Test
    void anArbiterMayOverruleTheBoardButNotMisreportIt() {
        Game forfeited = MATED.withOutcome(new Outcome.Win(WHITE, WinReason.FORFEIT));
        assertEquals("1-0", forfeited.result());
        assertEquals("1. f3 e5 2. g4 Qh4#", forfeited.toSan());
        assertEquals(MATED, forfeited.withoutOutcome());
        assertEquals(OPEN, OPEN.resign(WHITE).withoutOutcome());
        assertThrows(
                RefusedActionException.class,
                () -> OPEN.withOutcome(MATED.outcome().orElseThrow()));
        assertThrows(RefusedActionException.class, () -> MATED.withOutcome(new Outcome.Draw(DrawReason.STALEMATE)));
    }

    @Test
    void gamesAreEqualOnlyIfEverythingAgrees() {
        Supplier<List<Game>> distinct = () -> List.of(
                Game.start(),
                Game.start(Rulebook.classic()),
                Game.startingFrom(Position.chess960(0)),
                Game.start().play(KNIGHTS_OUT_AND_BACK),
                Game.start().play("Nf3 Nc6 Ng1 Nb8"),
                OPEN.offerDraw(WHITE),
                OPEN.offerDraw(BLACK),
                OPEN.play("Nf3"),
                OPEN.offerDraw(BLACK).play("Nf3"),
                OPEN.resign(WHITE),
                OPEN.timeOut(WHITE));
        List<Game> games = distinct.get();
        List<Game> twins = distinct.get();
        for (int i = 0; i < games.size(); i++) {
            assertEquals(i, twins.indexOf(games.get(i)));
            assertEquals(i, twins.lastIndexOf(games.get(i)));
            assertEquals(games.get(i).hashCode(), twins.get(i).hashCode());
        }
        assertNotEquals(OPEN.hashCode(), MATED.hashCode());
    }

    @Test
    void toStringShowsTheState() {
        String open = "Game[Rulebook.fide(), from " + Position.initial() + ", [e2e4, e7e5]";
        assertEquals(open + "]", OPEN.toString());
        assertEquals(open + ", BLACK offers a draw]", OPEN.offerDraw(BLACK).toString());
        assertEquals(open + ", Draw[reason=AGREEMENT]]", OPEN.agreeDraw().toString());
    }

    @Test
    void gamesWithDifferentMovesHashApart() {
        assertNotEquals(
                Game.start().play("e4").hashCode(), Game.start().play("d4").hashCode());
    }
}
