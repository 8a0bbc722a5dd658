package dev.sissa.chess.live;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.live.Timeline.seconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.NotationException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeControlTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "300",
                "300+0",
                "0+1",
                "0.5+0.05",
                "40/5400+30:1800+30",
                "40/7200:20/3600",
                "*60",
                "40/7200:*180",
                "1/86400",
                "-",
                "?",
                "300+5d",
                "40/7200+5b:900",
                "300+2 vs 60",
                "- vs 60",
                "*60 vs *30",
                "315360000"
            })
    void writesWhatItRead(String text) {
        assertEquals(text, TimeControl.parse(text).toString());
    }

    @ParameterizedTest
    @CsvSource({
        "300d5, 300+5d",
        "300 D5, 300+5d",
        "300b2.50, 300+2.5b",
        "' 40 / 5400 + 30 : 1800 ', 40/5400+30:1800",
        "\uFEFF180\u00A0+2, 180+2",
        "–, -",
        "inf, -",
        "3 days per move, 1/259200",
        "1 Day per move, 1/86400",
        "0.5/move, 1/0.5",
        "inf vs 5/move, - vs 1/5",
        "0300.0+.5, 300+0.5"
    })
    void readsWhatPeopleType(String text, String standard) {
        assertEquals(standard, TimeControl.parse(text).toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "5|0~minutes~1",
                "40/120, SD30; +30~prose~6",
                "''~expected seconds~0",
                "300:~expected seconds~4",
                "300+~expected seconds~3",
                "-5~expected seconds~0",
                "G/90~prose~0",
                "300:60~needs a number of moves~0",
                "0/60~from 1 to~0",
                "2147483648/60~from 1 to~0",
                "0+0~gives no time~0",
                "*60+1~hourglass~0",
                "*60:60~hourglass~0",
                "40/60:*60+1~hourglass~6",
                "0 days per move~gives no time~0",
                "3651 days per move~3,650 days~0",
                "3 days~prose~2",
                "*60 vs 60~both players~4",
                "300d5b~one kind~5",
                "315360000.1~3,650 days~0",
                "1+0.0000000001~nanoseconds~2"
            })
    void refusesTheRestWithItsCause(String text, String cause, int index) {
        NotationException error = assertThrows(NotationException.class, () -> TimeControl.parse(text));
        assertTrue(error.getMessage().contains(cause), error.getMessage());
        assertEquals(index, error.index());
    }

    @Test
    void hasLimits() {
        assertEquals(
                20, TimeControl.parse("1/1:".repeat(19) + "1").periods(WHITE).size());
        assertThrows(NotationException.class, () -> TimeControl.parse("1/1:".repeat(20) + "1"));
        assertEquals("1", TimeControl.parse(" ".repeat(1999) + "1").toString());
        assertThrows(NotationException.class, () -> TimeControl.parse(" ".repeat(2000) + "1"));
    }

    @ParameterizedTest
    @CsvSource({
        "600, BLITZ",
        "600.001, RAPID",
        "300+5, BLITZ",
        "300+6, RAPID",
        "300+6d, RAPID",
        "3599, RAPID",
        "1800+30, STANDARD",
        "40/300, BLITZ",
        "40/301, RAPID",
        "60/600:9000, BLITZ",
        "1/86400, STANDARD",
        "*60, BLITZ",
        "60 vs 900, RAPID",
        "-,",
        "?,"
    })
    void knowsBlitzFromRapid(String text, Pace pace) {
        assertEquals(Optional.ofNullable(pace), TimeControl.parse(text).pace());
    }

    @Test
    void factoriesMakeWhatTheTextSays() {
        TimeControl odds =
                TimeControl.odds(TimeControl.of(seconds(300), Duration.ZERO), TimeControl.perMove(seconds(9)));
        assertEquals("300 vs 1/9", odds.toString());
        assertEquals("3+2", TimeControl.of(seconds(3), seconds(2)).toString());
        assertEquals("-", TimeControl.none().toString());
        assertEquals(
                List.of(new TimePeriod(40, seconds(60), TimeBonus.DELAY, seconds(5))),
                TimeControl.parse("40/60d5").periods(BLACK));
    }

    @Test
    void factoriesRefuseWhatNoClockCanDo() {
        Stream.<Executable>of(
                        () -> TimeControl.odds(TimeControl.parse("*1"), TimeControl.none()),
                        () -> TimeControl.of(List.of()),
                        () -> TimeControl.of(seconds(-1), seconds(1)),
                        () -> TimeControl.perMove(Duration.ofDays(3651)),
                        () -> new TimePeriod(-1, seconds(1), TimeBonus.NONE, Duration.ZERO),
                        () -> new TimePeriod(0, seconds(1), TimeBonus.NONE, seconds(1)))
                .forEach(factory -> assertThrows(IllegalArgumentException.class, factory));
    }

    @Test
    void equalityIsOfTheTimeGiven() {
        assertEquals(TimeControl.parse("300"), TimeControl.parse("300+0"));
        assertEquals(
                TimeControl.parse("300").hashCode(), TimeControl.parse("300+0d").hashCode());
        assertNotEquals(TimeControl.parse("300.5"), TimeControl.parse("300+0.5"));
        assertNotEquals(TimeControl.parse("300"), TimeControl.parse("300 vs 200"));
        assertNotEquals(TimeControl.none(), TimeControl.parse("?"));
    }

    @ParameterizedTest
    @CsvSource({
        "29.9, ultraBullet",
        "30, bullet",
        "0+1, bullet",
        "139+1, bullet",
        "140+1, blitz",
        "479, blitz",
        "300+5, rapid",
        "1499, rapid",
        "1500, classical",
        "40/5400+30:1800+30, classical",
        "21600, correspondence",
        "-, correspondence",
        "1 day per move, correspondence",
        "60 vs 600, rapid",
        "?, correspondence"
    })
    void lichessCountsFortyIncrements(String text, String speed) {
        assertEquals(speed, TimeControl.parse(text).lichessSpeed());
    }

    @Test
    void whatCanBeParsedCanBeBuiltAndAsked() {
        TimeControl hourglass = TimeControl.hourglass(Duration.ofMinutes(1));
        assertEquals(
                List.of("*60", "?"),
                List.of(hourglass.toString(), TimeControl.unknown().toString()));
        TimeControl odds = TimeControl.parse("1/60 vs 30+1");
        assertEquals(List.of(true, false), List.of(hourglass.isHourglass(), odds.isHourglass()));
        assertEquals(List.of(true, false), List.of(odds.isPerMove(WHITE), odds.isPerMove(WHITE.opposite())));
        assertEquals(TimeControl.parse("30+1"), odds.forPlayer(WHITE.opposite()));
    }
}
