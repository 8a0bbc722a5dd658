package dev.sissa.chess.engine;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Move;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchLimitTest {
    private static final SearchLimit DEPTH = SearchLimit.depth(3);
    private static final Move E4 = Move.parse("e2e4");
    private static final Move D4 = Move.parse("d2d4");

    @ParameterizedTest
    @CsvSource({
        "40/60+1 vs 30, 1500, go wtime 58500 btime 30000 winc 1000 movestogo 40",
        "0+3d, 0, go wtime 3000 btime 3000 winc 3000 binc 3000",
        "0+3d, 1000, go wtime 2000 btime 3000 winc 3000 binc 3000",
        "60+5d, 7000, go wtime 58000 btime 65000 winc 5000 binc 5000",
        "60+5b, 7000, go wtime 58000 btime 65000 winc 5000 binc 5000",
        "60+5d, 70000, go wtime 1 btime 65000 winc 5000 binc 5000",
        "*60, 7000, go wtime 53000 btime 67000"
    })
    void givesTheClocksOfALiveGame(String control, long millis, String command) {
        LiveGame live = LiveGame.start(Game.start(), TimeControl.parse(control), Instant.EPOCH);
        Instant now = Instant.ofEpochMilli(millis);
        assertEquals(command, SearchLimit.clocks(live, now).toString());
        if (millis < 60_000) {
            assertEquals(
                    command,
                    SearchLimit.clocks(live.pause(now), now.plusSeconds(9)).toString());
        }
    }

    @Test
    void givesPlainClocks() {
        assertEquals(
                "go wtime 1 btime 5000 binc 2000 movestogo 7",
                SearchLimit.clocks(ZERO, ofSeconds(5), ZERO, ofSeconds(2))
                        .withMovesToGo(7)
                        .toString());
    }

    @Test
    void twoLimitsKeepToTheMovesThatBothAllow() {
        SearchLimit both = DEPTH.withMoves(List.of(E4, D4));
        assertEquals(both, DEPTH.or(both));
        assertEquals(both, both.or(DEPTH));
        assertEquals(DEPTH.withMoves(List.of(D4)), both.or(DEPTH.withMoves(List.of(D4))));
    }

    @Test
    void refusesWhatNoEngineCanDo() {
        LiveGame untimed = LiveGame.start(Game.start(), TimeControl.none(), Instant.EPOCH);
        Stream.<Executable>of(
                        () -> SearchLimit.clocks(untimed, Instant.EPOCH),
                        () -> SearchLimit.clocks(ZERO, ofSeconds(-1), ZERO, ZERO),
                        () -> SearchLimit.depth(0),
                        () -> SearchLimit.time(ZERO),
                        () -> DEPTH.withLines(0),
                        () -> DEPTH.withMoves(List.of()),
                        () -> DEPTH.withMoves(List.of(E4)).or(DEPTH.withMoves(List.of(D4))))
                .forEach(call -> assertThrows(IllegalArgumentException.class, call));
        assertThrows(IllegalStateException.class, () -> DEPTH.withMovesToGo(1));
    }
}
