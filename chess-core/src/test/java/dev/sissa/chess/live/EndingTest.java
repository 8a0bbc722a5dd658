package dev.sissa.chess.live;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.live.Timeline.NOON;
import static dev.sissa.chess.live.Timeline.inPosition;
import static dev.sissa.chess.live.Timeline.play;
import static dev.sissa.chess.live.Timeline.second;
import static dev.sissa.chess.live.Timeline.start;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.testing.Serialization;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndingTest {
    private static final Instant NOW = second(10);
    private static final LiveGame OPEN = play(start("60"), "e4 e5");
    private static final LiveGame ROOK_UP = inPosition("4k3/8/8/8/8/8/8/R3K3 w");

    static Stream<Arguments> endings() {
        LiveGame repeating = play(start("60"), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
        return Stream.of(
                Arguments.of(play(start("60"), "f3 e5 g4 Qh4"), "0-1|normal|-|CHECKMATE|Black wins by checkmate"),
                Arguments.of(inPosition("k7/8/1Q6/8/8/8/8/K7 b"), "1/2-1/2|normal|-|STALEMATE|Draw by stalemate"),
                Arguments.of(OPEN.resign(BLACK, NOW), "1-0|normal|BLACK|RESIGNATION|White wins by resignation"),
                Arguments.of(OPEN.at(second(99)), "0-1|time forfeit|WHITE|TIMEOUT|Black wins on time"),
                Arguments.of(
                        LiveGame.start(Game.start().timeOut(BLACK), TimeControl.none(), NOON),
                        "1-0|time forfeit|BLACK|TIMEOUT|White wins on time"),
                Arguments.of(
                        ROOK_UP.at(second(99)),
                        "1/2-1/2|time forfeit|WHITE|OPPONENT_CANNOT_MATE|White ran out of time, but Black cannot mate"),
                Arguments.of(
                        ROOK_UP.resign(WHITE, NOW),
                        "1/2-1/2|normal|WHITE|OPPONENT_CANNOT_MATE|White resigned, but Black cannot mate"),
                Arguments.of(
                        OPEN.offerDraw(WHITE, NOW).acceptDraw(BLACK, NOW),
                        "1/2-1/2|normal|-|AGREEMENT|Draw by agreement"),
                Arguments.of(
                        repeating.claimDraw(BLACK, DrawReason.THREEFOLD_REPETITION, Move.parse("f6g8"), NOW),
                        "1/2-1/2|normal|BLACK|THREEFOLD_REPETITION|Draw by threefold repetition"),
                Arguments.of(
                        play(repeating, "Ng8").claimDraw(WHITE, DrawReason.THREEFOLD_REPETITION, NOW),
                        "1/2-1/2|normal|WHITE|THREEFOLD_REPETITION|Draw by threefold repetition"),
                Arguments.of(OPEN.adjudicate("0-0", NOW), "0-0|adjudication|-|-|Both players lose by adjudication"),
                Arguments.of(
                        OPEN.adjudicate("*", NOW),
                        "*|adjudication|-|-|The game ended without a result by adjudication"),
                Arguments.of(OPEN.adjudicate("0-1", NOW), "0-1|adjudication|-|ADJUDICATION|Black wins by adjudication"),
                Arguments.of(OPEN.adjudicate("1-0", Termination.DEATH, NOW), "1-0|death|-|UNKNOWN|White wins (death)"),
                Arguments.of(OPEN.abort(NOW), "*|abandoned|-|-|The game was aborted"),
                Arguments.of(OPEN.abandon(BLACK, NOW), "1-0|abandoned|BLACK|ABANDONMENT|White wins by abandonment"),
                Arguments.of(
                        ROOK_UP.abandon(WHITE, NOW),
                        "1/2-1/2|abandoned|WHITE|OPPONENT_CANNOT_MATE|White left the game, but Black cannot mate"),
                Arguments.of(ROOK_UP.forfeit(WHITE, NOW), "0-1|rules infraction|WHITE|FORFEIT|Black wins by forfeit"),
                Arguments.of(OPEN.forfeit(BLACK, NOW), "1-0|rules infraction|BLACK|FORFEIT|White wins by forfeit"),
                Arguments.of(OPEN.forfeitBoth(NOW), "0-0|rules infraction|-|-|Both players lose by forfeit"),
                Arguments.of(OPEN.adjudicate("½-½", NOW), "1/2-1/2|adjudication|-|ADJUDICATION|Draw by adjudication"),
                Arguments.of(
                        OPEN.adjudicate("*", Termination.EMERGENCY, NOW),
                        "*|emergency|-|-|The game ended without a result (emergency)"));
    }

    static String summary(Ending ending) {
        return String.join(
                "|",
                ending.result(),
                ending.termination().toString(),
                ending.player().map(Color::name).orElse("-"),
                reason(ending.outcome().orElseThrow()),
                ending.description());
    }

    private static String reason(Outcome outcome) {
        return outcome instanceof Outcome.Win win
                ? win.reason().name()
                : outcome instanceof Outcome.Draw draw ? draw.reason().name() : "-";
    }

    @ParameterizedTest
    @MethodSource("endings")
    void saysWhatHappened(LiveGame live, String expected) throws Exception {
        Ending ending = live.ending().orElseThrow();
        assertEquals(expected, summary(ending));
        assertEquals(live.game().outcome(), ending.outcome());
        assertEquals(ending.result(), live.game().result());
        assertEquals(List.of(), live.game().legalMoves());
        assertEquals(1, live.toBytes()[2], "the game within is in version 1");
        assertEquals(ending, Serialization.copy(ending, Ending.class));
        assertSurvivesStorage(live);
    }

    static void assertSurvivesStorage(LiveGame live) throws Exception {
        Game game = live.game();
        assertEquals(live, LiveGame.fromBytes(live.toBytes()));
        assertEquals(live, Serialization.copy(live, LiveGame.class));
        assertEquals(game, Game.fromBytes(game.toBytes()));

        LiveGame recorded = PgnGame.parse(PgnGame.of(live).toPgn()).toLiveGame();
        assertEquals(game.outcome(), recorded.game().outcome());
        assertEquals(live.ending().map(Ending::termination), recorded.ending().map(Ending::termination));
        assertEquals(
                game.outcome(),
                PgnGame.parse(PgnGame.of(game).toPgn()).toLiveGame().game().outcome());
    }

    @Test
    void anAgreementInARepeatedPositionStaysAnAgreement() throws Exception {
        assertSurvivesStorage(play(start("60"), "Nf3 Nf6 Ng1 Ng8 ".repeat(2))
                .offerDraw(WHITE, NOW)
                .acceptDraw(BLACK, NOW));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1-0", "0-1", "1/2-1/2", "0-0", "*"})
    void anyResultSurvivesWithAnyTermination(String result) throws Exception {
        for (String words : List.of(
                "normal",
                "time forfeit",
                "abandoned",
                "adjudication",
                "rules infraction",
                "emergency",
                "unterminated",
                "?",
                "Black resigned")) {
            LiveGame live = OPEN.adjudicate(result, Termination.of(words), NOW);
            assertEquals(result, live.game().result());
            assertSurvivesStorage(live);
        }
    }

    @Test
    void noTwoAreEqual() {
        List<Ending> all = endings()
                .map(row -> ((LiveGame) row.get()[0]).ending().orElseThrow())
                .toList();
        all.forEach(one -> assertEquals(1, Collections.frequency(all, one)));
    }

    @Test
    void aTerminationKeepsItsWordsAndIgnoresCase() {
        assertEquals(Termination.TIME_FORFEIT, Termination.of(" Time\r\nForfeit"));
        assertEquals("Time Forfeit", Termination.of(" Time\r\nForfeit").toString());
        assertEquals(Termination.UNKNOWN, Termination.of(" "));
        assertThrows(IllegalArgumentException.class, () -> Termination.of("x".repeat((1 << 20) + 1)));
    }
}
