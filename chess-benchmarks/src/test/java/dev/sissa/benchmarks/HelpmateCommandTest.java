package dev.sissa.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.proof.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelpmateCommandTest {
    private static final String ROOK = "k7/8/1K6/8/8/8/8/7R w - - 0 1";
    private static final String WALL = "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1";
    private static final String NODES = "Nodes: mean \\d+, most \\d+";
    private static final String TIME = "Time: mean [0-9.]+ ms, longest [0-9.]+ ms, total [0-9.]+ ms";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void readsLabelledAndUnlabelledLinesAsPeopleSaveThem() throws IOException {
        assertEquals(Main.OK, run("\uFEFFW- " + ROOK + "\r\n\r\n # a wall\r\n --\t" + WALL + " \r\n" + ROOK));
        assertOutput("Queries 6, decided 6 (100.00%), wrong 0", NODES, TIME);
    }

    @Test
    void reportsEveryVerdictThatContradictsItsLabel() throws IOException {
        assertEquals(Main.WRONG_RESULT, run("\n-b " + ROOK));
        assertOutput(
                "Wrong at line 2 for WHITE: PROVED against the label in " + ROOK,
                "Wrong at line 2 for BLACK: REFUTED against the label in " + ROOK,
                "Queries 2, decided 2 (100.00%), wrong 2",
                NODES,
                TIME);
    }

    @Test
    void listsTheUndecidedAndRoundsDown() throws IOException {
        assertEquals(Main.OK, run("W- " + ROOK + "\n" + WALL + "\n" + ROOK, "--budget=0", "--min-decided=66.6"));
        assertOutput(
                "Unknown at line 1 for WHITE: " + ROOK,
                "Unknown at line 3 for WHITE: " + ROOK,
                "Queries 6, decided 4 (66.66%), wrong 0",
                "Nodes: mean 0, most 0",
                TIME);
    }

    @ParameterizedTest
    @CsvSource({"50, 0", "50.1, 1"})
    void failsWhenTooFewAreDecided(String percent, int exitCode) throws IOException {
        assertEquals(exitCode, run(ROOK, "--budget=0", "--min-decided=" + percent));
        assertEquals(exitCode != Main.OK, out.toString().contains("Fewer than 50.1% were decided"));
    }

    @Test
    void takesASample() throws IOException {
        assertEquals(Main.OK, run(("WB " + WALL + "\n-- " + WALL + "\n").repeat(2), "--first=2", "--every=2"));
        assertOutput("Queries 4, decided 4 (100.00%), wrong 0", NODES, TIME);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--every=0         | --every and --first must be 1 or more",
                "--first=0         | --every and --first must be 1 or more",
                "--first=2         | --first must be at most 1",
                "--min-decided=101 | --min-decided must be from 0 to 100",
                "--budget=-1       | The budget cannot be negative: -1"
            })
    void refusesBadOptions(String option, String message) throws IOException {
        assertRefused(message, run(ROOK, option));
    }

    @Test
    void refusesBadFilesBeforeSearching() throws IOException {
        assertRefused("cases.txt, line 2: Cannot read the FEN", run(ROOK + "\nBW " + ROOK));
        assertRefused("holds no position", run("# nothing\n"));
        assertRefused("is a folder", run(folder));
        assertRefused("No such file", run(folder.resolve("missing.txt")));
        assertRefused("is not UTF-8", run(Files.writeString(folder.resolve("wide"), ROOK, StandardCharsets.UTF_16)));
    }

    @ParameterizedTest
    @CsvSource({"WHITE, h1h7", "WHITE, h1a8", "BLACK, h1h8"})
    void faultsALineThatIsNotTheWinnersMate(Color winner, String move) {
        assertEquals(
                Optional.of("[" + move + "] is not a legal line to that side's mate"),
                rook(Verdict.UNKNOWN).fault(winner, Verdict.PROVED, List.of(Move.parse(move)), false));
    }

    @Test
    void faultsAQuickTestThatContradictsAProofOrALabel() {
        Optional<String> fault = Optional.of("the quick test calls the position dead");
        assertEquals(
                fault, rook(Verdict.UNKNOWN).fault(Color.WHITE, Verdict.PROVED, List.of(Move.parse("h1h8")), true));
        assertEquals(fault, rook(Verdict.PROVED).fault(Color.WHITE, Verdict.UNKNOWN, List.of(), true));
    }

    private static HelpmateCase rook(Verdict white) {
        return new HelpmateCase(1, Position.fromFen(ROOK), white, Verdict.UNKNOWN);
    }

    private void assertOutput(String... lines) {
        assertLinesMatch(Stream.of(lines), out.toString().lines());
    }

    private void assertRefused(String message, int exitCode) {
        assertEquals(Main.BAD_INPUT, exitCode);
        assertTrue(err.toString().contains(message), err.toString());
        assertOutput();
    }

    private int run(String text, String... options) throws IOException {
        return run(Files.writeString(folder.resolve("cases.txt"), text), options);
    }

    private int run(Path file, String... options) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(Stream.of("helpmate", file.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }
}
