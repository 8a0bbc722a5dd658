package dev.sissa.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerftCommandTest {
    private static final String KINGS = "k7/8/8/8/8/8/8/K7 w - - 0 1";

    @Test
    void printsLeavesTimeRateAndPath() {
        Run run = Run.of("perft", 4, "--threads=2", "--cache=1");
        assertLinesMatch(
                List.of(
                        "Leaves: 197281",
                        "Time: +[\\d.]+ s",
                        "Rate: +[\\d.]+ million leaves/s",
                        "Using:  2 threads, 1 MB cache"),
                run.lines());
        assertEquals(Main.OK, run.exitCode());
    }

    @Test
    void divides() {
        assertEquals(
                List.of("a1a2: 3", "a1b1: 3", "a1b2: 3", "Leaves: 9"),
                Run.of("perft", 2, "--divide", "--fen", KINGS).lines().subList(0, 4));
        assertEquals("Leaves: 1", Run.of("perft", 0, "--divide").lines().get(0));
    }

    @Test
    void printsJson() {
        assertEquals(
                "{'fen': '" + KINGS
                        + "', 'depth': 1, 'leaves': 3, 'seconds': N, 'leavesPerSecond': N,"
                        + " 'threads': 1, 'cacheMegabytes': 0, 'divide': {'a1a2': 1, 'a1b1': 1, 'a1b2': 1}}",
                Run.of("perft", 1, "--divide", "--json", "--fen", KINGS)
                        .out()
                        .strip()
                        .replace('"', '\'')
                        .replaceAll("(?i)(seconds?': )[\\d.]+", "$1N"));
    }

    @Test
    void readsXFenWhenAsked() {
        String fen = "k7/8/8/8/8/8/8/3K3R w K";
        assertEquals(
                "Leaves: 16",
                Run.of("perft", 1, "--x-fen", "--fen", fen).lines().get(0));
        Run.of("perft", 1, "--fen", fen).assertFailed(Main.BAD_INPUT, "If this is Chess960, add --x-fen");
    }

    @Test
    void countsInAVariant() {
        assertEquals("Leaves: 8", Run.of("perft", 1, "--variant=horde").lines().get(0));
        Run drops = Run.of("perft", 1, "--json", "--divide", "--variant=Crazyhouse", "--fen=k7/8/8/8/8/8/8/K7[N] w");
        assertTrue(drops.out().contains("\"variant\": \"crazyhouse\", \"depth\": 1, \"leaves\": 65"), drops.out());
        assertTrue(drops.out().startsWith("{\"fen\": \"k7/"), drops.out());
        assertTrue(drops.out().contains("\"N@f3\": 1"), drops.out());
        Run.of("perft", 1, "--variant=bughouse").assertFailed(Main.BAD_INPUT, "not supported");
    }

    @Test
    void badInputGetsAMessage() {
        Run.of("perft", 65).assertFailed(Main.BAD_INPUT, "from 0 to 64, not 65");
        Run.of("perft", 1, "--fen", "8/8").assertFailed(Main.BAD_INPUT, "expected 8 ranks");
        Run.of("perft", 1, "--threads=0").assertFailed(Main.BAD_INPUT, "Threads must be from 1");
        Run.of("perft", 30, "--cache=8", "--no-progress", "--fen", KINGS)
                .assertFailed(Main.BAD_INPUT, "The count exceeds");
        Run.of().assertFailed(Main.BAD_INPUT, "Missing required subcommand");
        Run.of("jmh", "-wi", "many").assertFailed(Main.BAD_INPUT, "JMH refuses its arguments");
    }

    @ParameterizedTest
    @CsvSource({"PT0S, true", "PT1H, false"})
    void theProgressBarAppearsOnlyAfterTheQuietTime(Duration quietTime, boolean drawn) {
        StringWriter err = new StringWriter();
        try (ProgressDisplay progress = new ProgressDisplay("perft", new PrintWriter(err), quietTime)) {
            progress.accept(0.5);
            progress.accept(1);
        }
        assertEquals(drawn, err.toString().contains("100%"), err::toString);
    }
}
