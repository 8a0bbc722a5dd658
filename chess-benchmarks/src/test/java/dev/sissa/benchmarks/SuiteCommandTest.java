package dev.sissa.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteCommandTest {
    private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    private static final String RIGHT = START + " ;D1 20 ;D2 400 ;D3 8902 ;D6 119060324\n";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @ParameterizedTest
    @CsvSource({"--threads=2, 6, 2", "--max-depth=2, 4, 4", "--max-leaves=400, 4, 4", "--max-leaves=399, 2, 6"})
    void checksTheCountsWithinTheLimits(String option, int right, int skipped) throws IOException {
        Path file = write("a.epd", RIGHT + RIGHT);
        assertEquals(Main.OK, suite(option, file));
        assertEquals(
                List.of(file + ": positions 2, counts right " + right + ", wrong 0, skipped " + skipped),
                out.toString().lines().toList());
    }

    @Test
    void reportsEveryWrongCountAndGoesOn() throws IOException {
        Path wrong = write("wrong.epd", START + " ;D1 21 ;D2 400 ;id \"100%\"\n" + START + " ;D2 7");
        Path deep = write("deep.epd", START + " ;D6 119060324");
        assertEquals(Main.WRONG_RESULT, suite(wrong, deep));
        assertEquals(
                List.of(
                        "Wrong at depth 1: expected 21, counted 20 in " + START + " (100%)",
                        "Wrong at depth 2: expected 7, counted 400 in " + START,
                        wrong + ": positions 2, counts right 1, wrong 2, skipped 0",
                        deep + ": positions 1, counts right 0, wrong 0, skipped 1"),
                out.toString().lines().toList());
    }

    @Test
    void countsByTheRulesOfTheVariant() throws IOException {
        Path file = write("antichess.epd", START + " ;D3 8067");
        assertEquals(Main.OK, suite("--variant=antichess", file));
        assertEquals(Main.WRONG_RESULT, suite(file));
    }

    @Test
    void refusesBadInputBeforeCounting() throws IOException {
        Path good = write("good.epd", RIGHT);
        assertRefused("bad.epd, line 2: Cannot read the FEN", good, write("bad.epd", RIGHT + "oops"));
        assertRefused("none.epd: expected a count such as ;D1 20 in", good, write("none.epd", START + " bm e4;"));
        assertRefused("empty.epd holds no position", good, write("empty.epd", "\n"));
        assertRefused("No such file", good, folder.resolve("missing.epd"));
        assertRefused("is a folder", good, folder);
    }

    @Test
    void checkingNothingIsNoSuccess() throws IOException {
        assertRefused("No count is within the limits", "--max-depth=0", write("a.epd", RIGHT));
    }

    private void assertRefused(String message, Object... arguments) {
        assertEquals(Main.BAD_INPUT, suite(arguments));
        assertTrue(err.toString().contains(message), err.toString());
        assertEquals("", out.toString());
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private int suite(Object... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(Stream.of("suite"), Stream.of(arguments).map(Object::toString))
                        .toArray(String[]::new));
    }
}
