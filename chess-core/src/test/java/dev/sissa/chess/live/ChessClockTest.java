package dev.sissa.chess.live;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.live.Timeline.NOON;
import static dev.sissa.chess.live.Timeline.assertRefused;
import static dev.sissa.chess.live.Timeline.second;
import static dev.sissa.chess.live.Timeline.seconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.testing.Serialization;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessClockTest {
    private static ChessClock start(String control) {
        return ChessClock.start(TimeControl.parse(control), LiveOptions.defaults(), WHITE, NOON);
    }

    @ParameterizedTest
    @CsvSource({
        "60, 10, 50, 60",
        "60+2, 10, 52, 60",
        "60+5d, 3, 60, 60",
        "60+5d, 10, 55, 60",
        "60+5b, 3, 60, 60",
        "60+5b, 10, 55, 60",
        "*60, 10, 50, 70",
        "1/60, 10, 60, 60",
        "1/60:30, 10, 80, 60",
        "1/60+1, 10, 111, 60",
        "60 vs 30, 10, 50, 30",
        "60+2, 60, 2, 60",
        "60+5b, 62, 3, 60",
        "60+5d, 62, 3, 60",
        "0+1, 2, 2, 3",
        "0+5, 2, 8, 5",
        "0+5b, 2, 0, 0",
        "1/60:*30, 10, 80, 60"
    })
    void chargesAMove(String control, int took, int white, int black) {
        ChessClock clock = start(control).press(second(took));
        assertEquals(seconds(white), clock.remaining(WHITE, second(took)));
        assertEquals(seconds(black), clock.remaining(BLACK, second(took)));
    }

    @ParameterizedTest
    @CsvSource({
        "60+2, 60",
        "60+5d, 65",
        "60+5b, 65",
        "0+1, 3",
        "0+5, 5",
        "0+5b, 5",
        "*60, 60",
        "315360000+315360000d, 630720000"
    })
    void theFlagFallsWhenTheTimeUsedExceedsTheTimeLeft(String control, int lastInTime) {
        ChessClock clock = start(control);
        Instant fall = second(lastInTime).plusNanos(1);
        assertEquals(Optional.of(fall), clock.nextFlagFall());
        assertFalse(clock.hasFlagFallen(second(lastInTime)));
        assertTrue(clock.hasFlagFallen(fall));
        ChessClock late = clock.press(Instant.MAX);
        assertEquals(fall, late.lastAction());
        assertEquals(Duration.ZERO, late.remaining(WHITE, Instant.MAX));
        assertEquals(WHITE, late.sideToMove());
        assertEquals(Optional.empty(), late.nextFlagFall());
        assertEquals(late, late.addTime(WHITE, seconds(9), fall).resume(fall).pause(fall));
    }

    @Test
    void aPauseDoesNotRenewTheDelay() {
        ChessClock paused = start("60+5d").pause(second(3));
        assertEquals(Optional.empty(), paused.nextFlagFall());
        assertEquals(seconds(59), paused.resume(second(500)).remaining(WHITE, second(503)));
        assertRefused(RefusalReason.PAUSED, () -> paused.press(second(4)));
        assertRefused(RefusalReason.PAUSED, () -> paused.pause(second(4)));
        assertRefused(RefusalReason.EARLIER_INSTANT, () -> paused.resume(second(2)));
        assertRefused(RefusalReason.NOT_PAUSED, () -> start("60").resume(NOON));
    }

    @Test
    void knowsThePeriodAndTheMovesToGo() {
        ChessClock clock = start("2/60+1:3/30");
        List<String> seen = new ArrayList<>();
        for (int move = 0; move < 7; move++) {
            seen.add(clock.movesToGo(WHITE).orElseThrow() + "/"
                    + clock.period(WHITE).orElseThrow().time().toSeconds());
            clock = clock.press(NOON).press(NOON);
        }
        assertEquals(List.of("2/60", "1/60", "3/30", "2/30", "1/30", "3/30", "2/30"), seen);
        assertEquals(OptionalInt.empty(), start("60").movesToGo(WHITE));
        assertEquals(Optional.empty(), start("-").period(WHITE));
    }

    @Test
    void withoutALimitNothingRuns() {
        ChessClock clock = start("-").press(Instant.MAX);
        assertEquals(BLACK, clock.sideToMove());
        assertEquals(Duration.ofDays(3650), clock.remaining(WHITE, Instant.MAX));
        assertEquals(Optional.empty(), start("-").nextFlagFall());
    }

    @Test
    void copesWithTheEndsOfTime() {
        TimeControl control = TimeControl.parse("60");
        assertTrue(ChessClock.start(control, LiveOptions.defaults(), WHITE, Instant.MIN)
                .hasFlagFallen(Instant.MAX));
        assertEquals(
                Optional.empty(),
                ChessClock.start(control, LiveOptions.defaults(), WHITE, Instant.MAX)
                        .nextFlagFall());
        assertEquals(seconds(60), start("60").remaining(WHITE, Instant.MIN));
    }

    @ParameterizedTest
    @CsvSource({"-9223372036854775808, PT0S", "-315360001, PT0S", "315360001, PT87600H", "9223372036854775807, PT87600H"
    })
    void addedTimeStaysWithinWhatAClockHolds(long seconds, Duration shown) {
        assertEquals(
                shown,
                start("60").addTime(WHITE, Duration.ofSeconds(seconds), NOON).remaining(WHITE, NOON));
    }

    @Test
    void anHourglassRunsOnlyInItsOwnPeriod() {
        ChessClock clock = start("1/60:*30").press(second(10)).press(second(30));
        assertEquals(seconds(75), clock.remaining(WHITE, second(35)));
        assertEquals(seconds(75), clock.remaining(BLACK, second(35)));
    }

    @Test
    void aBronsteinClockIsStoredAtEveryMomentOfItsDelay() throws Exception {
        for (Instant at : List.of(second(60), second(60).plusNanos(1), second(62), second(65), second(66))) {
            ChessClock stopped = start("60+5b").pause(at);
            assertEquals(at.equals(second(66)), stopped.hasFlagFallen(at));
            assertEquals(stopped, Serialization.copy(stopped, ChessClock.class));
        }
    }

    @Test
    void differsInEachPart() {
        ChessClock clock = start("60");
        List<ChessClock> clocks = List.of(
                clock,
                start("60+1"),
                clock.pause(NOON),
                clock.press(NOON),
                clock.pause(NOON).resume(second(1)),
                clock.pause(second(1)).resume(second(1)));
        clocks.forEach(one -> assertEquals(1, Collections.frequency(clocks, one)));
        assertEquals(
                "ChessClock[60, White PT59S, Black PT1M, stopped for WHITE since 2026-01-01T12:00:01Z]",
                clock.pause(second(1)).toString());
    }
}
