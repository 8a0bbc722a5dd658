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
import dev.sissa.chess.NotationException;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.pgn.PgnGame;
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
                "Normal; e4 e5 1-0; 1-0|Normal|BLACK|true|White wins by resignation",
                "Time forfeit; e4 e5 0-1; 0-1|Time forfeit|WHITE|true|Black wins on time",
                "Time forfeit; e4 1/2-1/2; 1/2-1/2|Time forfeit|BLACK|false|Black ran out of time, but White cannot mate",
                "Normal; e4 e5 1/2-1/2; 1/2-1/2|Normal|-|true|Draw by agreement",
                "Normal; e4 1/2-1/2; 1/2-1/2|Normal|-|false|Draw",
                "Normal; Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2; 1/2-1/2|Normal|-|true|Draw by threefold repetition",
                "Abandoned; 0-1; 0-1|Abandoned|WHITE|false|Black wins by abandonment",
                "Rules infraction; 1-0; 1-0|Rules infraction|BLACK|false|White wins by forfeit",
                "Tal won on time; e4 1-0; 1-0|Tal won on time|-|false|White wins (Tal won on time)",
                "Power cut; e4 *; *|Power cut|-|false|The game ended without a result (Power cut)",
                "?; e4 1-0; 1-0|?|-|false|White wins",
                "?; f3 e5 g4 Qh4 0-1; 0-1|normal|-|true|Black wins by checkmate",
                "?; f3 e5 g4 Qh4 *; 0-1|normal|-|true|Black wins by checkmate",
                "?; f3 e5 g4 Qh4 1-0; 1-0|?|-|true|White wins"
            })
    void aRecordKeepsItsResultAndWords(String termination, String moves, String expected) {
        LiveGame live =
                PgnGame.parse("[Termination \"" + termination + "\"] " + moves).toLiveGame();
        assertEquals(expected, EndingTest.summary(live.ending().orElseThrow()));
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

    @Test
    void refusesWhatItCannotRead() {
        assertThrows(NotationException.class, PgnGame.parse("[TimeControl \"5|0\"] *")::toLiveGame);
        assertThrows(
                IllegalArgumentException.class,
                () -> LiveGame.fromRecord(
                        Game.start().play("e4"),
                        TimeControl.none(),
                        LiveOptions.defaults(),
                        List.of(),
                        "*",
                        Termination.UNKNOWN));
    }
}
