package dev.sissa.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.pgn.PgnGame;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String CLASS_PATH = "--class-path=" + System.getProperty("java.class.path");
    private static final String GAME = "[White \"Réti\"]\n\n1. f3 *";
    private static final String ANNOTATED =
            PgnGame.parse("[White \"Réti\"] 1. f3? {[%eval -1.00]} (1. e4) *").toPgn();
    private static final List<String> FIGURES = List.of(
            "Game 1, White (Réti): accuracy 63.2%, average centipawn loss 115, inaccuracies 0, mistakes 1, blunders 0",
            "Game 1, Black (?): no move to judge");

    @TempDir
    Path folder;

    /** It gives the side to move a pawn's advantage, and plays the king's pawn. */
    static final class Optimist {
        private Optimist() {}

        public static void main(String[] args) throws IOException {
            BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            String move = "";
            for (String line = commands.readLine(); line != null; line = commands.readLine()) {
                switch (line.split(" ", -1)[0]) {
                    case "uci" -> System.out.println("uciok");
                    case "isready" -> System.out.println("readyok");
                    case "position" -> move = line.contains("moves") ? "e7e5" : "e2e4";
                    case "go" -> System.out.println("info score cp 100 pv " + move + "\nbestmove " + move);
                    default -> {}
                }
            }
        }
    }

    private List<String> arguments(String pgn) throws IOException {
        return List.of(
                "review",
                Files.writeString(folder.resolve("games.pgn"), pgn).toString(),
                "--engine=" + JAVA,
                "--engine-arg=" + CLASS_PATH,
                "--engine-arg=" + Optimist.class.getName());
    }

    private Run review(String pgn, Object... options) throws IOException {
        return Run.of(Stream.concat(arguments(pgn).stream(), Stream.of(options)).toArray());
    }

    @Test
    @Tag("slow")
    void writesUtf8InAnyLocale() throws IOException {
        List<String> command = new ArrayList<>(List.of(JAVA, CLASS_PATH, Main.class.getName()));
        command.addAll(arguments(GAME));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("LC_ALL", "C");
        assertEquals(ANNOTATED, new String(builder.start().getInputStream().readAllBytes(), UTF_8));
    }

    @Test
    void printsTheGamesApartFromTheFiguresAndTheProgress() throws IOException {
        Run run = review(GAME);
        assertEquals(Main.OK, run.exitCode(), run.err());
        assertEquals(ANNOTATED, run.out());
        assertTrue(run.err().lines().toList().containsAll(FIGURES) && run.err().contains("100%"), run.err());
    }

    @Test
    void writesAFileAndCopiesTheGamesThatItCannotReview() throws IOException {
        String others = "[White \"Bad\"]\n1. e5 *\n\n[Variant \"Atomic\"]\n1. e4 *\n\n";
        Path output = folder.resolve("out.pgn");
        Run run = review(GAME + "\n\n" + others, "--output", output, "--time=500");
        assertEquals(Main.ENGINE_FAILED, run.exitCode());
        assertEquals(FIGURES, run.lines());
        assertEquals(ANNOTATED + others, Files.readString(output));
        assertTrue(run.err().contains("e5") && run.err().contains("cannot play Atomic"), run.err());
    }

    @Test
    void refusesBadArgumentsBeforeItWritesAnything() throws IOException {
        Path input = folder.resolve("games.pgn");
        review("").assertFailed(Main.BAD_INPUT, "holds no game");
        review(GAME, "--depth=0").assertFailed(Main.BAD_INPUT, "at least 1");
        review(GAME, "--option=Hash=1").assertFailed(Main.BAD_INPUT, "no option");
        review(GAME, "--output", input).assertFailed(Main.BAD_INPUT, "must not be the file");
        assertEquals(GAME, Files.readString(input));
    }

    @Test
    void copiesAGameInAnotherCharsetByteForByte() throws IOException {
        String first = "[White \"Réti\"]\r\n\r\n1. e4 {déjà vu \\E} *\n\n";
        String twin = first.replace('é', 'è');
        String reviewed = new String(ANNOTATED.getBytes(UTF_8), ISO_8859_1);
        Path output = folder.resolve("out.pgn");
        List<String> arguments = new ArrayList<>(arguments(""));
        arguments.add("--output=" + output);
        Files.writeString(
                folder.resolve("games.pgn"),
                first + new String(GAME.getBytes(UTF_8), ISO_8859_1) + "\n\n" + twin,
                ISO_8859_1);

        assertEquals(Main.BAD_INPUT, Run.of(arguments.toArray()).exitCode());
        assertEquals(first + reviewed + twin, Files.readString(output, ISO_8859_1));
    }
}
