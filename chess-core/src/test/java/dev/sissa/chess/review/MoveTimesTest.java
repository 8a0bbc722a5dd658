package dev.sissa.chess.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Move;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.PgnGame;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTimesTest {
    private static List<Optional<Duration>> times(PgnGame game) {
        return Review.of(game).moves().stream().map(ReviewedMove::elapsed).toList();
    }

    /** A reading is in seconds, {@code -} is none, and {@code e} begins an elapsed time. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    60+2      |                                   | 61 58 53 60       | 1 4 10 0
                    300+3     |                                   | 300 300 297 301   | 0 0 6 2
                    180+2     | [Site "https://lichess.org/x"]    | 90 180 87 179     | 0 0 3 3
                    180+2     |                                   | 90 180 87 179     | 92 2 5 3
                    90+30     |                                   | 5450 5420 5470    | 10 40 10
                    60        |                                   | 59 - 58 50 57 45  | 1 - 1 - 1 5
                    60+1      |                                   | e5 e7 50 e0       | 5 7 7 0
                    ?         |                                   | 59 e7 50          | - 7 -
                    60        |                                   | 50 50 65 45 60    | 10 10 - 5 5
                    60+5d     |                                   | 59 60 59 50       | 6 - - 15
                    2/60:600  |                                   | 50 50 640 40 630  | 10 10 10 - 10
                    1/60      |                                   | 60 60 50 1 61     | - - 10 59 -
                    1/86400   |                                   | 1200 82800 - 400  | 85200 3600 - 86000
                    1/60      | [FEN "4k1n1/8/8/8/8/8/8/4K1N1 w - - 0 30"] | 20 10    | 40 50
                    60+2      | [WhiteBerserk "true"]             | 60 60 59 59       | 0 0 1 3
                    80+2      | [BlackBerserk "True"]             | 80 40 79 39       | 0 0 3 1
                    60+2      | [WhiteBerserk "false"]            | 60 60 59 59       | 0 0 3 3
                    15+0      | [Site "lichess.org"] [WhiteBerserk "true"] | 8 15 7 13 | 0 0 1 2
                    180+2     | [Site "https://lichess.org/broadcast/x"] | 90 180 87  | 92 2 5
                    600+5     | [WhiteClock "0:04:00"] [BlackClock "0:03:00"] | 235 170 | 10 15
                    1+2       |                                   | 2 3 2 1           | 1 0 2 4
                    60+1      | [FEN "4k1n1/8/8/8/8/8/8/4K1N1 w - - 0 30"] | 20 10 18 9 | - - 3 2
                    """)
    void followsFromTheReadings(String control, String tags, String readings, String seconds) {
        StringBuilder text = new StringBuilder("[TimeControl \"" + control + "\"] " + (tags == null ? "" : tags));
        int ply = 0;
        for (String reading : readings.split(" ", -1)) {
            text.append(List.of(" Nf3", " Nf6", " Ng1", " Ng8").get(ply++ % 4));
            if (!reading.equals("-")) {
                int time = Integer.parseInt(reading.replace("e", ""));
                text.append(" {[%%%s %d:%02d:%02d]}"
                        .formatted(reading.startsWith("e") ? "emt" : "clk", time / 3600, time / 60 % 60, time % 60));
            }
        }
        assertEquals(
                seconds,
                times(PgnGame.parse(text + " *")).stream()
                        .map(time -> time.map(spent -> "" + spent.toSeconds()).orElse("-"))
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    lichess.org/x |                                                    | f3 e5 g4 Qh4  | 0-1     | 1
                    Chess.com     |                                                    | f3 e5 g4 Qh4  | 0-1     | 3
                    lichess.org/x |                                                    | f3 e5 g4 Qg5  | 0-1     | 3
                    lichess.org/x | [FEN "k7/8/8/2q5/8/8/8/1K6 w - - 0 1"]             | Ka2 Kb8 Ka1 Qc2 | 1/2-1/2 | 1
                    lichess.org/x | [FEN "k7/8/8/8/8/8/8/KR6 w - - 0 1"]               | Rb2 Ka7 Rb7 Kxb7 | 1/2-1/2 | 1
                    lichess.org/x | [FEN "k7/8/8/8/8/8/8/KR6 w - - 96 80"]             | Rb2 Ka7 Rb3 Ka6 | 1/2-1/2 | 1
                    lichess.org/x | [FEN "k7/8/8/8/8/8/8/KR6 w - - 90 80"]             | Rb2 Ka7 Rb3 Ka6 | 1/2-1/2 | 3
                    lichess.org/x | [Variant "King of the Hill"] [FEN "8/4k3/8/8/8/8/8/K7 w"] | Ka2 Ke6 Ka1 Ke5 | 0-1 | 1
                    """)
    void lichessPaysNoIncrementForAMoveThatEndsTheGame(
            String site, String tags, String moves, String result, int seconds) {
        PgnGame game = PgnGame.parse("[Site \"" + site + "\"] [TimeControl \"180+2\"] " + (tags == null ? "" : tags)
                + "%s {[%%clk 3:00]} %s {[%%clk 3:00]} %s {[%%clk 3:01]} %s {[%%clk 2:59]} "
                        .formatted((Object[]) moves.split(" ", -1))
                + result);
        assertEquals(
                List.of(0L, 0L, 1L, (long) seconds),
                times(game).stream().map(time -> time.orElseThrow().toSeconds()).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"600", "300+2", "0+9", "300+1d", "300+1b", "3/60+1:4/60:300+2", "4/100", "*200", "300+1 vs 200+3"
            })
    void areThoseOfTheLiveGameThatWasRecorded(String control) {
        Random random = new Random(7);
        Instant now = Instant.EPOCH;
        LiveGame live = LiveGame.start(Game.start(), TimeControl.parse(control), LiveOptions.defaults(), now);
        List<Optional<Duration>> spent = new ArrayList<>();
        for (int ply = 0; ply < 30 && !live.isOver(); ply++) {
            Duration time = Duration.ofMillis(1001 + random.nextInt(7000));
            List<Move> moves = live.game().legalMoves();
            now = now.plus(time);
            live = live.apply(live.game().position().sideToMove(), moves.get(random.nextInt(moves.size())), now);
            spent.add(Optional.of(time));
        }
        assertEquals(spent, times(PgnGame.of(live)));
    }

    @Test
    void movesBeforeTheClockWasStartedCountTowardNoPeriod() {
        LiveGame live = LiveGame.start(Game.start().play("e4 e5"), TimeControl.parse("2/60:600"), Instant.EPOCH);
        int ply = 0;
        for (String san : List.of("Nf3", "Nc6", "Bb5")) {
            live = live.apply(live.game().position().sideToMove(), san, Instant.EPOCH.plusSeconds(++ply));
        }
        List<Optional<Duration>> expected = new ArrayList<>(Collections.nCopies(2, Optional.empty()));
        expected.addAll(Collections.nCopies(3, Optional.of(Duration.ofSeconds(1))));
        assertEquals(expected, times(PgnGame.of(live)));
    }
}
