package dev.sissa.chess.live;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.live.Timeline.NOON;
import static dev.sissa.chess.live.Timeline.assertRefused;
import static dev.sissa.chess.live.Timeline.play;
import static dev.sissa.chess.live.Timeline.second;
import static dev.sissa.chess.live.Timeline.seconds;
import static dev.sissa.chess.live.Timeline.start;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.game.Rulebook;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveGameTest {
    private static final Move KNIGHT_OUT = Move.parse("g1f3");
    private static final String TWICE_ROUND = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    private static final DrawReason THREEFOLD = DrawReason.THREEFOLD_REPETITION;
    private static final Instant NOW = second(10);

    private final LiveGame open = play(start("60+2"), "e4 e5");

    @Test
    void refusesTheWrongPlayerAndAnEarlierInstant() {
        assertRefused(RefusalReason.NOT_YOUR_TURN, () -> open.apply(BLACK, KNIGHT_OUT, NOW));
        assertRefused(RefusalReason.NOT_YOUR_TURN, () -> open.claimDraw(BLACK, THREEFOLD, KNIGHT_OUT, NOW));
        assertRefused(RefusalReason.EARLIER_INSTANT, () -> open.resign(BLACK, second(1.999)));
        assertRefused(
                RefusalReason.EARLIER_INSTANT, () -> open.offerDraw(BLACK, NOW).abort(second(9)));
        assertSame(open, open.at(NOON));
    }

    @Test
    void everyRefusalHasWordsForThePlayer() {
        ChessException turn = assertThrows(ChessException.class, () -> open.apply(BLACK, KNIGHT_OUT, NOW));
        assertEquals("it is the opponent's move", turn.explanation());
        ChessException illegal = assertThrows(ChessException.class, () -> open.apply(WHITE, Move.parse("a1a5"), NOW));
        assertEquals(IllegalReason.BLOCKED.description(), illegal.explanation());
        ChessException text = assertThrows(ChessException.class, () -> open.adjudicate("2-0", NOW));
        assertEquals("the result cannot be read: expected 1-0, 0-1, 1/2-1/2, 0-0 or *", text.explanation());
    }

    @ParameterizedTest
    @CsvSource({
        "O-O, e1g1",
        "0-0-0, e1c1",
        "e1g1, e1g1",
        "e1h1, e1g1",
        "b7b8n, b7b8n",
        "b8=Q+, b7b8q",
        "b2b4, b2b4",
        "b2c3, b2c3",
        "Bxc3, d2c3",
        "bxc3, b2c3",
        "' A1A2 ', a1a2"
    })
    void takesAMoveAsText(String text, String move) {
        LiveGame live = Timeline.inPosition("4k3/1P6/8/8/8/2p5/1P1B4/R3K2R w KQ");
        assertEquals(live.apply(WHITE, Move.parse(move), NOW), live.apply(WHITE, text, NOW));
    }

    @Test
    void theTurnAndTheEndAreCheckedBeforeTheText() {
        for (String text : List.of("Nc6", "b8c6", "Nf3", "nonsense")) {
            assertRefused(RefusalReason.NOT_YOUR_TURN, () -> open.apply(BLACK, text, NOW));
            assertRefused(RefusalReason.GAME_OVER, () -> open.abort(NOW).apply(WHITE, text, NOW));
            assertRefused(RefusalReason.PAUSED, () -> open.pause(NOW).apply(WHITE, text, NOW));
            assertEquals("0-1", open.apply(WHITE, text, second(900)).result());
        }
        assertThrows(NotationException.class, () -> open.apply(WHITE, "Nf3 Nc6", NOW));
    }

    @Test
    void onlyTheProposerWithdrawsATakeBack() {
        LiveGame proposed = open.proposeTakeBack(BLACK, NOW);
        assertEquals(proposed.declineTakeBack(WHITE, NOW), proposed.withdrawTakeBack(BLACK, NOW));
        assertRefused(RefusalReason.NO_TAKE_BACK_PROPOSAL, () -> proposed.withdrawTakeBack(WHITE, NOW));
        assertRefused(RefusalReason.NO_TAKE_BACK_PROPOSAL, () -> open.withdrawTakeBack(BLACK, NOW));
    }

    @Test
    void onlyTheOpponentAnswersAnOffer() {
        LiveGame offered = open.offerDraw(WHITE, NOW);
        assertThrows(RefusedActionException.class, () -> offered.acceptDraw(WHITE, NOW));
        assertThrows(RefusedActionException.class, () -> offered.declineDraw(WHITE, NOW));
        assertEquals(Optional.empty(), offered.declineDraw(BLACK, NOW).game().drawOffer());
        assertEquals(offered.acceptDraw(BLACK, NOW), offered.offerDraw(BLACK, NOW));
        assertEquals(Optional.empty(), offered.abort(NOW).game().drawOffer());
    }

    @Test
    void anActionAfterTheFlagReturnsTheGameAsItEnded() {
        LiveGame ended = open.at(open.nextFlagFall().orElseThrow());
        assertEquals("0-1", ended.result());
        assertEquals(ended, open.apply(BLACK, KNIGHT_OUT, second(100)));
        assertEquals(ended, open.resign(BLACK, second(200)));
        assertEquals(ended, open.addTime(WHITE, seconds(900), second(300)));
        assertSame(ended, ended.at(second(400)));
        assertRefused(RefusalReason.GAME_OVER, () -> ended.resign(BLACK, second(400)));
    }

    @Test
    void aMateInTimeStandsAndStopsTheClock() {
        LiveGame mated = play(start("60"), "f3 e5 g4").apply(BLACK, Move.parse("d8h4"), second(62));
        assertEquals("0-1", mated.at(second(900)).result());
        assertEquals(seconds(58), mated.remaining(WHITE, second(900)));
        assertEquals(Optional.empty(), mated.nextFlagFall());
        assertFalse(mated.isPaused());
    }

    @Test
    void aTakeBackGoesToTheProposersLastTurn() {
        LiveGame one = open.proposeTakeBack(BLACK, NOW).acceptTakeBack(WHITE, second(20));
        assertEquals("1. e4", one.game().toSan());
        assertEquals(seconds(61), one.remaining(WHITE, second(21)));
        assertEquals(seconds(59), one.remaining(BLACK, second(21)));
        LiveGame two = open.proposeTakeBack(WHITE, NOW).acceptTakeBack(BLACK, NOW);
        assertEquals(LiveGame.start(Game.start(), TimeControl.parse("60+2"), NOW), two);
    }

    @Test
    void aTakeBackRevivesNoOffer() {
        LiveGame lapsed = play(open.offerDraw(BLACK, NOW), "Nf3");
        LiveGame back = lapsed.proposeTakeBack(WHITE, second(12)).acceptTakeBack(BLACK, second(12));
        assertEquals(Optional.empty(), back.game().drawOffer());
    }

    @Test
    void aProposalNeedsAMoveAndTheOpponentsAnswer() {
        LiveGame proposed = open.proposeTakeBack(BLACK, NOW);
        assertEquals(
                Optional.of(BLACK), proposed.offerDraw(WHITE, NOW).pause(NOW).takeBackProposal());
        assertEquals(Optional.empty(), proposed.declineTakeBack(WHITE, NOW).takeBackProposal());
        assertEquals(Optional.empty(), play(proposed, "Nf3").takeBackProposal());
        assertRefused(RefusalReason.NO_TAKE_BACK_PROPOSAL, () -> proposed.acceptTakeBack(BLACK, NOW));
        assertRefused(RefusalReason.NO_TAKE_BACK_PROPOSAL, () -> open.declineTakeBack(BLACK, NOW));
        assertRefused(RefusalReason.TAKE_BACK_PENDING, () -> proposed.proposeTakeBack(WHITE, NOW));
        LiveGame fromABook = play(LiveGame.start(open.game(), TimeControl.none(), NOON), "Nf3");
        assertRefused(RefusalReason.NOTHING_TO_TAKE_BACK, () -> fromABook.proposeTakeBack(BLACK, NOW));
    }

    @Test
    void aPausedGameTakesAnyActionButAMove() {
        LiveGame paused = open.pause(NOW);
        assertTrue(paused.isPaused());
        assertSame(paused, paused.at(Instant.MAX));
        assertRefused(RefusalReason.PAUSED, () -> paused.apply(WHITE, KNIGHT_OUT, NOW));
        assertEquals("1-0", paused.resign(BLACK, second(900)).result());
        assertEquals(seconds(52), paused.resume(second(900)).remaining(WHITE, second(901)));
    }

    @Test
    void downtimeCostsNoTime() {
        LiveGame live = play(start("60"), "e4 e5");
        assertEquals(seconds(50), live.afterDowntime(second(10), second(900)).remaining(WHITE, second(901)));
        assertEquals(seconds(58), live.afterDowntime(second(0), second(900)).remaining(WHITE, second(901)));
    }

    @Test
    void downtimeSavesNoFlagThatWasDownBeforeIt() {
        LiveGame live = play(start("60"), "e4 e5");
        assertEquals("0-1", live.afterDowntime(second(70), second(900)).result());
        assertEquals("0-1", live.afterDowntime(second(900), second(70)).result());
    }

    @Test
    void downtimeChangesNoGameWhoseTimeDidNotRun() {
        for (LiveGame still : List.of(open.pause(NOW), open.resign(BLACK, NOW))) {
            assertSame(still, still.afterDowntime(second(100), second(900)));
        }
        assertSame(open, open.afterDowntime(NOW, second(0)));
    }

    @Test
    void claimsAreForTheSideToMoveUnlessOpenedToBoth() {
        LiveGame strict = play(start("60"), TWICE_ROUND);
        assertEquals(Set.of(THREEFOLD), strict.claimableDraws(WHITE));
        assertEquals(Set.of(), strict.claimableDraws(BLACK));
        assertThrows(RefusedActionException.class, () -> strict.claimDraw(BLACK, THREEFOLD, NOW));

        LiveOptions either = LiveOptions.defaults().withClaimsByEitherPlayer(true);
        LiveGame online = play(start("60", either), TWICE_ROUND);
        assertEquals(Set.of(THREEFOLD), online.claimableDraws(BLACK));
        assertEquals(
                Optional.of(BLACK),
                online.claimDraw(BLACK, THREEFOLD, NOW).ending().flatMap(Ending::player));
        assertEquals(Set.of(), online.abort(NOW).claimableDraws(WHITE));

        LiveGame almost = quiet("4k3/8/8/8/8/8/8/R3K3 w - - 99 90", Rulebook.fide(), either);
        assertEquals(Set.of(), almost.claimableDraws(BLACK));
        LiveGame fifty = play(almost, "Ra2");
        assertEquals(Set.of(DrawReason.FIFTY_MOVES), fifty.claimableDraws(WHITE));
        assertTrue(fifty.claimDraw(WHITE, DrawReason.FIFTY_MOVES, NOW).isOver());
    }

    @Test
    void automaticDrawsNeedNoClaim() {
        LiveOptions automatic = LiveOptions.defaults().withAutomaticDraws(true);
        assertEquals(
                Optional.of(new Outcome.Draw(THREEFOLD)),
                play(start("60", automatic), TWICE_ROUND).game().outcome());
        LiveGame almost = quiet("6k1/8/6K1/8/8/8/8/R7 w - - 99 90", Rulebook.fide(), automatic);
        assertEquals("1/2-1/2", play(almost, "Ra2").result());
        assertEquals("1-0", play(almost, "Ra8#").result());
    }

    @ParameterizedTest
    @CsvSource({
        "6k1/8/6K1/8/8/8/8/R7 w - - 100 90, *",
        "7k/8/6K1/8/8/8/8/R7 b - - 100 90, *",
        "8/8/8/4k3/8/8/8/R3K3 w - - 100 90, 1/2-1/2"
    })
    void underTheClassicRulesAForcedMateHoldsOffTheAutomaticDraw(String fen, String result) {
        LiveOptions options = LiveOptions.defaults().withAutomaticDraws(true).withClaimsByEitherPlayer(true);
        LiveGame live = quiet(fen, Rulebook.classic(), options);
        assertEquals(result, live.result());
        assertEquals(Set.of(), live.claimableDraws(BLACK));
        assertThrows(ChessException.class, () -> live.claimDraw(BLACK, DrawReason.FIFTY_MOVES, NOW));
    }

    private static LiveGame quiet(String fen, Rulebook rulebook, LiveOptions options) {
        return LiveGame.start(Game.startingFrom(Position.fromFen(fen), rulebook), TimeControl.none(), options, NOON);
    }

    @Test
    void freeFirstMovesCostAndEarnNothing() {
        LiveGame live = start("60+2", LiveOptions.defaults().withFreeFirstMoves(true))
                .apply(WHITE, Move.parse("e2e4"), second(500));
        assertEquals(Optional.empty(), live.nextFlagFall());
        assertEquals(
                Stream.of(60, 60, 61).map(time -> Optional.of(seconds(time))).toList(),
                play(live, "e5 Nf3").clockReadings());
    }

    @Test
    void eachOptionCanBeSetAndCleared() {
        LiveOptions options =
                LiveOptions.defaults().withIncrementInAdvance(true).withAutomaticDraws(true);
        assertEquals(
                "LiveOptions[automaticDraws=false, claimsByEitherPlayer=false, freeFirstMoves=false, incrementInAdvance=true]",
                start("60", options.withAutomaticDraws(false)).options().toString());
        assertNotEquals(LiveOptions.defaults(), options);
    }

    @Test
    @Tag("slow")
    void theLongestGameIsStoredAndGoesNoFurther() {
        Game longest = Game.start(Rulebook.classic()).play("Nf3 Nf6 Ng1 Ng8 ".repeat(24_999));
        LiveGame live = play(LiveGame.start(longest, TimeControl.none(), NOON), "Nf3 Nf6 Ng1 Ng8");
        assertEquals(live, LiveGame.fromBytes(live.toBytes()));
        assertRefused(RefusalReason.TOO_LONG, () -> play(live, "e4"));
        assertRefused(RefusalReason.TOO_LONG, () -> LiveGame.start(live.game().play("e4"), TimeControl.none(), NOON));
    }

    @Test
    void gamesDifferInEachPart() {
        LiveGame now = open.addTime(WHITE, Duration.ZERO, NOW);
        LiveGame otherHistory = play(
                play(start("60+2").addTime(WHITE, seconds(1), NOON), "e4").addTime(WHITE, seconds(-1), second(1)),
                "e5");
        assertEquals(open.clock(), otherHistory.clock());
        List<LiveGame> games = List.of(
                open,
                otherHistory,
                now,
                now.proposeTakeBack(WHITE, NOW),
                now.offerDraw(WHITE, NOW),
                now.pause(NOW),
                now.abort(NOW));
        games.forEach(one -> assertEquals(1, Collections.frequency(games, one)));
    }
}
