package dev.sissa.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.benchmarks.release.Row;
import dev.sissa.benchmarks.release.Rows;
import dev.sissa.chess.Position;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareReleaseTest {
    @TempDir
    Path folder;

    private static Path library() throws URISyntaxException {
        return Path.of(Position.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
    }

    private static List<String> rowsWithFigures(Run run) {
        return run.lines().stream()
                .filter(line -> line.matches(".*( +[\\d.]+){5}"))
                .map(line -> line.replaceFirst(" .*", ""))
                .toList();
    }

    @Test
    @Tag("slow")
    void timesTheThirteenEverydayCallsWithoutAnEngine() throws URISyntaxException {
        Run run = Run.of("compare", "--release", library(), "--rounds=1", "--turn=1");
        assertEquals(Main.OK, run.exitCode(), run::toString);
        assertEquals(Rows.named("everyday").stream().map(Row::name).toList(), rowsWithFigures(run));
        assertEquals(13, rowsWithFigures(run).size());
    }

    @Test
    @Tag("slow")
    void timesTheChosenRowsOnTheFirstGamesOfAFile() throws IOException, URISyntaxException {
        Path pgn = Files.writeString(
                folder.resolve("three.pgn"),
                "1. e4 e5 *\n\n[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n\n1. d4 *");
        Run run = Run.of(
                "compare", "--release", library(), "--pgn", pgn, "--positions=3", "--rows=FROMFEN,search", "--turn=1");
        assertEquals(Main.OK, run.exitCode(), run::toString);
        assertTrue(run.out().startsWith("three.pgn: games 2, positions 7,"), run.out());
        assertEquals(List.of("fromFen", "search"), rowsWithFigures(run));
    }

    @Test
    @Tag("slow")
    void aReleaseThatSkipsWorkIsReported() throws IOException, URISyntaxException {
        Path source = Files.writeString(folder.resolve("Perft.java"), """
                package dev.sissa.chess.perft;
                public class Perft {
                    public static long count(dev.sissa.chess.Position position, int depth) { return 1; }
                }""");
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-proc:none",
                        "-cp",
                        library().toString(),
                        "-d",
                        folder.toString(),
                        source.toString());
        try (InputStream position = Position.class.getResourceAsStream("Position.class")) {
            Files.copy(position, folder.resolve("dev/sissa/chess/Position.class"));
        }
        Run run = Run.of("compare", "--release", folder, "--rows=tactics", "--rounds=1", "--turn=1");
        assertEquals(Main.WRONG_RESULT, run.exitCode(), run::toString);
        assertTrue(run.out().contains("The results differ"), run.out());
    }

    @Test
    void badInputIsNamed() throws IOException, URISyntaxException {
        Path otherJar = folder.resolve("other.jar");
        new JarOutputStream(Files.newOutputStream(otherJar), new Manifest()).close();
        Path noMoves = Files.writeString(folder.resolve("empty.pgn"), "*");
        Run.of("compare").assertFailed(Main.BAD_INPUT, "--release, --engine or --pgn");
        Run.of("compare", "--release=none.jar").assertFailed(Main.BAD_INPUT, "No such file: none.jar");
        Run.of("compare", "--release", otherJar).assertFailed(Main.BAD_INPUT, "other.jar is not a chess-core jar");
        Run.of("compare", "--release", library(), "--rows=fen").assertFailed(Main.BAD_INPUT, "no row \"fen\"");
        Run.of("compare", "--release", library(), "--pgn", noMoves).assertFailed(Main.BAD_INPUT, "holds no move");
    }

    @Test
    void noTwoRowsOrGroupsShareAName() {
        List<String> names = new ArrayList<>();
        new Rows().forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
        assertEquals(names.size(), new HashSet<>(names).size(), names::toString);
    }
}
