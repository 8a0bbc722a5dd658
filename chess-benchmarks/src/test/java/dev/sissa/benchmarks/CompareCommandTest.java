package dev.sissa.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.benchmarks.FaultyEngine.Fault;
import dev.sissa.benchmarks.yardstick.Lane;
import dev.sissa.benchmarks.yardstick.Ratio;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    @Test
    @Tag("slow")
    void printsARowForEachLaneAndDrawsTheComparableOnes(@TempDir Path folder) throws Exception {
        Path chart = folder.resolve("chart.svg");
        Run run = FaultyEngine.against(
                Fault.NONE, "compare", "--rounds=1", "--shallower=3", "--lanes=leaves,api,threads", "--chart", chart);
        assertEquals(Main.OK, run.exitCode(), run::toString);
        assertEquals(List.of("Million leaves/s", "Times Faulty <&>"), headings(run));
        assertEquals(2, rows(run, "Sissa legalMoves\\(\\) and apply\\(\\), JDK \\d+", 7), run.out());
        String drawn = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(chart.toFile())
                .getDocumentElement()
                .getTextContent();
        assertTrue(drawn.contains("Faulty <&>") && drawn.contains("every leaf played"), drawn);
        assertFalse(drawn.contains("2 threads"), drawn);
    }

    @Test
    @Tag("slow")
    void racesTheVariants() {
        Run run = FaultyEngine.against(Fault.NONE, "compare", "--rounds=1", "--shallower=3", "--lanes=api,variants");
        assertEquals(Main.OK, run.exitCode(), run::toString);
        assertEquals(
                List.of("Million leaves/s", "Times Faulty <&>", "Times the standard mean of Faulty <&>"),
                headings(run));
        assertEquals(1, rows(run, ".* variants, JDK \\d+", 8), run.out());
    }

    private static List<String> headings(Run run) {
        return run.lines().stream()
                .filter(line -> line.endsWith("mean"))
                .map(line -> line.replaceFirst("  .*", ""))
                .toList();
    }

    private static long rows(Run run, String name, int figures) {
        return run.lines().stream()
                .filter(line -> line.matches(name + "( +[\\d.]+){" + figures + "}"))
                .count();
    }

    @Test
    @Tag("slow")
    void aWrongCountIsReported() {
        Run run = FaultyEngine.against(Fault.NO_EN_PASSANT, "compare", "--rounds=1", "--shallower=3", "--lanes=leaves");
        assertEquals(Main.WRONG_RESULT, run.exitCode());
        assertTrue(run.out().contains("Faulty <&> counted 2038, not 2039, at depth 2"), run.out());
    }

    @Test
    @Tag("slow")
    void thePeerRunsOnlyOnANewerJava() {
        Run run = FaultyEngine.against(Fault.NONE, "compare", "--rounds=1", "--shallower=2", "--lanes=peer");
        if (Runtime.version().feature() < Lane.NEWER_JAVA) {
            run.assertFailed(Main.ENGINE_FAILED, "needs Java 21 or later; name it with --newer-java");
        } else {
            assertEquals(Main.OK, run.exitCode(), run::toString);
        }
    }

    @Test
    void aMissingPgnExtractIsNamed(@TempDir Path folder) throws IOException {
        Path pgn = Files.writeString(folder.resolve("one.pgn"), "1. e4 *");
        Path missing = folder.resolve("no-such-program");
        FaultyEngine.against(Fault.NONE, "compare", "--pgn", pgn, "--pgn-extract", missing)
                .assertFailed(Main.BAD_INPUT, "Cannot run program \"" + missing);
    }

    @ParameterizedTest
    @CsvSource({"1.9999, 1.99", "0.0061789, 0.00617", "12.38, 12.3"})
    void aRatioIsNeverRoundedUp(double value, String digits) {
        assertEquals(digits, new Ratio("", value).digits());
    }
}
