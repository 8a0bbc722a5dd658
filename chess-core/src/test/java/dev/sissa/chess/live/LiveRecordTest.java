package dev.sissa.chess.live;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.live.Timeline.NOON;
import static dev.sissa.chess.live.Timeline.play;
import static dev.sissa.chess.live.Timeline.second;
import static dev.sissa.chess.live.Timeline.seconds;
import static dev.sissa.chess.live.Timeline.start;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.game.WinReason;
import dev.sissa.chess.pgn.PgnEntry;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnReader;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiveRecordTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Normal; e4 e5 1-0; 1-0|Normal|-|UNKNOWN|White wins",
                "Time forfeit; e4 e5 0-1; 0-1|Time forfeit|WHITE|TIMEOUT|Black wins on time",
                "Time forfeit; e4 1/2-1/2; 1/2-1/2|Time forfeit|BLACK|UNKNOWN|Draw on time",
                "Normal; e4 e5 1/2-1/2; 1/2-1/2|Normal|-|UNKNOWN|Draw",
                "Normal; Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2; 1/2-1/2|Normal|-|UNKNOWN|Draw",
                "Abandoned; 0-1; 0-1|Abandoned|WHITE|ABANDONMENT|Black wins by abandonment",
                "Rules infraction; 1-0; 1-0|Rules infraction|BLACK|FORFEIT|White wins by forfeit",
                "rules infraction; *; 0-0|rules infraction|-|-|Both players lose by forfeit",
                "?; [Result \"0-0\"] 0-0; 0-0|?|-|-|Both players lose",
                "?; e4 1/2-0; *|?|-|-|The game ended without a result",
                "illegal move; e4 1-0; 1-0|illegal move|BLACK|FORFEIT|White wins by forfeit",
                "stalled connection; e4 1-0; 1-0|stalled connection|-|UNKNOWN|White wins (stalled connection)",
                "Tal won on time; e4 1-0; 1-0|Tal won on time|BLACK|TIMEOUT|White wins on time",
                "on time won by resignation; e4 1-0; 1-0|on time won by resignation|BLACK|RESIGNATION|White wins by resignation",
                "Tal won - game abandoned; e4 1-0; 1-0|Tal won - game abandoned|BLACK|ABANDONMENT|White wins by abandonment",
                "Black resigns.; e4 1-0; 1-0|Black resigns.|BLACK|RESIGNATION|White wins by resignation",
                "White resigns; e4 1-0; 1-0|White resigns|-|UNKNOWN|White wins (White resigns)",
                "Tal won on time; [Black \"Tal\"] e4 1-0; 1-0|Tal won on time|-|UNKNOWN|White wins (Tal won on time)",
                "Tal won by checkmate; f3 e5 g4 Qh4 0-1; 0-1|Tal won by checkmate|-|CHECKMATE|Black wins by checkmate",
                "Tal won by checkmate; e4 1-0; 1-0|Tal won by checkmate|-|UNKNOWN|White wins (Tal won by checkmate)",
                "Game drawn by agreement; e4 1/2-1/2; 1/2-1/2|Game drawn by agreement|-|AGREEMENT|Draw by agreement",
                "Game drawn by repetition; Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2; 1/2-1/2|Game drawn by repetition|-|THREEFOLD_REPETITION|Draw by threefold repetition",
                "Game drawn by stalemate; [FEN \"k7/8/8/1Q6/8/8/8/K7 w\"] Qb6 1/2-1/2; 1/2-1/2|Game drawn by stalemate|-|STALEMATE|Draw by stalemate",
                "Game drawn by insufficient material; [FEN \"kn6/8/8/8/8/8/8/KN6 w\"] 1/2-1/2; 1/2-1/2|Game drawn by insufficient material|-|INSUFFICIENT_MATERIAL|Draw by insufficient material",
                "Game drawn by 50-move rule; [FEN \"k7/8/8/8/8/8/8/KR6 w - - 100 90\"] 1/2-1/2; 1/2-1/2|Game drawn by 50-move rule|-|FIFTY_MOVES|Draw by the fifty-move rule",
                "Game drawn by timeout vs insufficient material; [FEN \"kn6/8/8/8/8/8/8/KR6 w\"] 1/2-1/2; 1/2-1/2|Game drawn by timeout vs insufficient material|WHITE|OPPONENT_CANNOT_MATE|White ran out of time, but Black cannot mate",
                "adjudication; [TerminationDetails \"TCEC win rule\"] e4 1-0; 1-0|adjudication|-|ADJUDICATION|White wins by adjudication",
                "normal; [TerminationDetails \"Black wins by resignation\"] e4 1-0; 1-0|normal|-|UNKNOWN|White wins",
                "Power cut; e4 *; *|Power cut|-|-|The game ended without a result (Power cut)",
                "?; e4 1-0; 1-0|?|-|UNKNOWN|White wins",
                "?; f3 e5 g4 Qh4 0-1; 0-1|normal|-|CHECKMATE|Black wins by checkmate",
                "unterminated; f3 e5 g4 Qh4 *; 0-1|normal|-|CHECKMATE|Black wins by checkmate",
                "?; f3 e5 g4 Qh4 1-0; 1-0|?|-|UNKNOWN|White wins"
            })
    void aRecordKeepsItsResultAndWords(String termination, String moves, String expected) {
        LiveGame live =
                PgnGame.parse("[Termination \"" + termination + "\"] " + moves).toLiveGame();
        assertEquals(expected, EndingTest.summary(live.ending().orElseThrow()));
        assertEquals(live.result(), live.game().result());
        assertEquals(live, PgnGame.of(live).toLiveGame());
        assertEquals(live, LiveGame.fromBytes(live.toBytes()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"60+2", "2/60:30+5d", "*60", "1/60", "60 vs 30+1", "-"})
    void anUnfinishedGameComesBackPaused(String control) {
        LiveGame live = play(start(control), "e4 e5 Nf3").apply(BLACK, Move.parse("b8c6"), second(7.25));
        PgnGame pgn = PgnGame.of(live);
        assertEquals(Optional.of(Termination.UNTERMINATED), pgn.termination());
        LiveGame back = PgnGame.parse(pgn.toPgn()).toLiveGame();
        assertTrue(back.isPaused());
        assertEquals(live, back.resume(second(7.25)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "in progress",
                "In Progress",
                "Game in progress.",
                "ongoing",
                "Unterminated",
                "adjourned",
                "-",
                ""
            })
    void aGameThatIsSaidToGoOnIsNotOver(String termination) {
        PgnGame pgn = PgnGame.parse("[Termination \"" + termination + "\"] 1. e4 *");
        assertTrue(pgn.toLiveGame().isPaused());
        assertEquals(Game.start().play("e4"), pgn.toGame());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 e5 1-0",
                "1. e4 1/2-1/2",
                "[Result \"0-0\"] 1. e4 0-0",
                "1. f3 e5 2. g4 Qh4# 1-0",
                "[Variant \"Atomic\"] [FEN \"4k3/8/8/4p3/4P3/8/8/4K3 w\"] 1. Kd1 Kd8 0-1"
            })
    void theGameOfARecordHasItsResult(String text) {
        PgnGame pgn = PgnGame.parse(text);
        Game game = Game.fromBytes(pgn.toGame().toBytes());
        assertEquals(List.of(pgn.result(), pgn.moves()), List.of(game.result(), game.moves()));
        assertEquals(pgn.result(), pgn.toGame(game.rulebook()).result());
        assertEquals(pgn.result(), PgnGame.parse(PgnGame.of(game).toPgn()).result());
        assertEquals(game.withoutOutcome(), pgn.cursor().end().toGame());
    }

    @Test
    void aPlayerWhoWentBerserkPlaysOnWithoutIncrement() {
        LiveGame live = PgnGame.parse("""
                [TimeControl "60+2"] [WhiteBerserk "true"] 1. e4 {[%clk 0:01:00]} e5 {[%clk 0:01:00]} *""")
                .toLiveGame()
                .resume(NOON)
                .apply(WHITE, "Nf3", second(1))
                .apply(BLACK, "Nc6", second(2));
        assertEquals(
                List.of(seconds(59), seconds(61)), List.of(live.remaining(WHITE, NOON), live.remaining(BLACK, NOON)));
    }

    @Test
    void everyAdjudicatedOutcomeIsKeptInEveryForm() {
        LiveGame live = play(start("60"), "e4 e5");
        for (Outcome outcome : List.of(
                new Outcome.Win(WHITE, WinReason.TIMEOUT),
                new Outcome.Win(BLACK, WinReason.RESIGNATION),
                new Outcome.Win(BLACK, WinReason.UNKNOWN),
                new Outcome.Draw(DrawReason.THREEFOLD_REPETITION),
                new Outcome.Draw(DrawReason.OPPONENT_CANNOT_MATE),
                new Outcome.Draw(DrawReason.UNKNOWN),
                new Outcome.DoubleForfeit(),
                new Outcome.NoResult())) {
            LiveGame over = live.adjudicate(outcome, second(3));
            assertEquals(Optional.of(outcome), over.ending().flatMap(Ending::outcome));
            assertEquals(over, LiveGame.fromBytes(over.toBytes()));
            assertEquals(Optional.of(outcome), PgnGame.of(over).toGame().outcome());
        }
        assertThrows(
                RefusedActionException.class,
                () -> live.adjudicate(new Outcome.Win(WHITE, WinReason.CHECKMATE), second(3)));
    }

    @Test
    void clocksAreWrittenInMilliseconds() {
        LiveGame live = LiveGame.start(Game.start().play("e4"), TimeControl.parse("60+0"), NOON)
                .apply(BLACK, Move.parse("e7e5"), NOON.plusNanos(1));
        assertTrue(PgnGame.of(live).toPgn().endsWith("""
                [TimeControl "60+0"]
                [Termination "unterminated"]

                1. e4 e5 {[%clk 0:00:59.999]} *

                """), PgnGame.of(live).toPgn());
    }

    @Test
    void readingsAreKeptAsWrittenAndNoneIsInvented() {
        PgnGame pgn = PgnGame.parse(
                "[TimeControl \"60+5\"] [Termination \"time forfeit\"] e4 e5 {[%clk 0:00:02]} Nf3 Nc6 {[%clk 0:09:00]} 0-1");
        LiveGame live = pgn.toLiveGame();
        assertEquals(pgn, PgnGame.of(live));
        assertEquals(Duration.ZERO, live.remaining(WHITE, NOON));
        assertEquals(seconds(540), live.remaining(BLACK, NOON));
    }

    @Test
    void takesWhatPgnDoesNotRecord() {
        LiveOptions options = LiveOptions.defaults().withAutomaticDraws(true);
        LiveGame live = PgnGame.parse("e4 *").toLiveGame(Rulebook.classic(), options);
        assertEquals(List.of(Rulebook.classic(), options), List.of(live.game().rulebook(), live.options()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        [TimeControl "5|0"] e4 {[%clk 0:04:58]} e5 {[%clk 0:04:50]} 1-0             ; ?            ; PT4M58S   ; PT4M50S
        [TimeControl "90+30"] e4 {[%clk 1:30:56]} *                                 ; 5400+30      ; PT1H30M56S; PT1H30M
        [TimeControl "40/90+30:30+30"] e4 (d4 {[%clk 0:01:00]}) e5 {[%clk 0:45:00]} *; 40/5400+30:1800+30; PT1H30M; PT45M
        [TimeControl "90+30"] {[%clk 1:30:00]} e4 {[%clk 0:44:59]} *                ; 90+30        ; PT44M59S  ; PT1M30S
        [TimeControl "15+10"] [WhiteClock "0:15:00"] [BlackClock "0:15:00"] *       ; 900+10       ; PT15M     ; PT15M
        [TimeControl "1+30"] e4 {[%clk 0:00:31]} *                                  ; 1+30         ; PT31S     ; PT1S
        [TimeControl "0+1"] e4 {[%clk 0:00:03]} *                                   ; 0+1          ; PT3S      ; PT3S
        [TimeControl "3 days per move"] e4 {[%clk 71:00:00]} *                      ; 1/259200     ; PT72H     ; PT72H
        [TimeControl "60+2"] e4 {[%emt 0:00:10]} e5 {[%emt 3]} Nf3 {[%emt 0.5]} *   ; 60+2         ; PT53.5S   ; PT59S
        [TimeControl "60+5d"] e4 {[%clk 0:00:30]} e5 {[%emt 3]} Nf3 {[%emt 15]} *   ; 60+5d        ; PT20S     ; PT1M
        [TimeControl "2/60+1:30"] e4 e5 Nf3 {[%emt 10]} *                           ; 2/60+1:30    ; PT1M21S   ; PT1M
        [TimeControl "60+1"] e4 {[%emt 999999999:00:00]} e5 {[%emt 1]} *            ; 60+1         ; PT1S      ; PT1M
        [TimeControl "600+5"] [WhiteClock "0:04:00.000"] [BlackClock "0:03:00"] e4 *; 600+5        ; PT4M      ; PT3M
        [WhiteClock "0:04:00"] [BlackClock "0:03:00"] e4 {[%emt 0:00:10]} *         ; ?            ; PT3M50S   ; PT3M
        [TimeControl "40/7200:*180"] e4 {[%clk 1:59:00]} *                          ; 40/7200:*180 ; PT1H59M   ; PT2H
        [BlackClock "99999:00:00"] e4 {[%clk 99999:00:00]} *                        ; ?            ; PT87600H  ; PT87600H
        """)
    void theClocksFollowTheRecord(String text, String control, Duration white, Duration black) {
        PgnGame pgn = PgnGame.parse(text);
        LiveGame live = pgn.toLiveGame();
        assertEquals(control, live.clock().timeControl().toString());
        assertEquals(List.of(white, black), List.of(live.remaining(WHITE, NOON), live.remaining(BLACK, NOON)));
        assertEquals(live, LiveGame.fromBytes(live.toBytes()));

        PgnEntry entry =
                PgnReader.of(new StringReader(text)).entries().findFirst().orElseThrow();
        assertEquals(control, pgn.timeControl().map(TimeControl::toString).orElse("?"));
        assertEquals(pgn.timeControl(), entry.timeControl());
    }

    @Test
    void movesWithoutReadingsCountTowardAPeriod() {
        LiveGame live = PgnGame.parse("""
                [TimeControl "3/600:300"] 1. d4 d5 2. c4 {[%clk 0:09:00]} e6 {[%clk 0:09:00]}
                3. Nc3 {[%clk 0:13:00]} Nf6 {[%clk 0:13:00]} *""").toLiveGame();
        assertEquals(live, PgnGame.of(live).toLiveGame());
        assertEquals(
                Duration.ofMinutes(13),
                live.resume(NOON).apply(WHITE, Move.parse("g1f3"), NOON).remaining(WHITE, NOON));
    }

    @Test
    void movesBeforeTheClockWasStartedStillCountTowardNone() {
        LiveGame live =
                play(LiveGame.start(Game.start().play("d4 d5 c4"), TimeControl.parse("3/600:300"), NOON), "e6 Nc3");
        assertEquals(live, PgnGame.parse(PgnGame.of(live).toPgn()).toLiveGame().resume(second(2)));
    }

    @Test
    void theClockMustFitTheReadings() {
        ChessClock clock = ChessClock.start(TimeControl.none(), LiveOptions.defaults(), WHITE, NOON);
        List<Optional<Duration>> one = List.of(Optional.empty());
        assertThrows(
                IllegalArgumentException.class,
                () -> LiveGame.fromRecord(Game.start(), clock, one, Termination.UNKNOWN));
        assertThrows(
                IllegalArgumentException.class,
                () -> LiveGame.fromRecord(Game.start().play("e4 e5"), clock, one, Termination.UNKNOWN));
    }
}
