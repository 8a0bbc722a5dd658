package dev.sissa.chess.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.pgn.PgnGame;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookWritingTest {
    private static final Position START = Position.initial();

    @TempDir
    Path folder;

    private Path write(Stream<BookEntry> entries) throws IOException {
        Path path = folder.resolve("book.bin");
        PolyglotBook.write(path, entries);
        return path;
    }

    private static String moves(Path path, Position position) throws IOException {
        try (PolyglotBook book = PolyglotBook.open(path)) {
            return book.moves(position).stream()
                    .map(entry -> entry.move() + ":" + entry.weight())
                    .collect(Collectors.joining(" "));
        }
    }

    private static BookEntry entry(String move, int weight) {
        return new BookEntry(START, Move.parse(move), weight);
    }

    private Path ofGames() throws IOException {
        BookRecipe recipe = new BookRecipe(2, 2, 1, 0);
        return write(Stream.of("e4 e5 Nf3 1-0", "e4 c5 1/2-1/2", "d4 d5 0-1", "c4 *")
                .map(PgnGame::parse)
                .flatMap(game -> recipe.entries(game.startPosition(), game.moves(), game.result())));
    }

    @Test
    void weighsTheMovesOfGamesByTheirResults() throws IOException {
        Path path = ofGames();
        assertEquals("e2e4:3 c2c4:1", moves(path, START));
        assertEquals("c7c5:1", moves(path, San.play(START, "e4")));
        assertEquals("d7d5:2", moves(path, San.play(START, "d4")));
        assertEquals(4 * 16, Files.size(path));
    }

    @ParameterizedTest
    @CsvSource({"0-0, 1, 1", "1/2-0, 2, 1", "0-½, 1, 2"})
    void aForfeitGivesEachSideItsOwnPoints(String result, int white, int black) {
        List<Move> moves = San.parseLine(START, "e4 e5");
        assertEquals(
                List.of(white, black),
                new BookRecipe(2, 3, 2, 1)
                        .entries(START, moves, result)
                        .map(BookEntry::weight)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6", "rk5r/8/8/8/8/8/6p1/RK5R b HAha"})
    void everyKindOfMoveComesBack(String fen) throws IOException {
        Position position = Position.fromFen(fen);
        try (PolyglotBook book = PolyglotBook.open(
                write(position.legalMoves().stream().map(move -> new BookEntry(position, move, 1))))) {
            assertEquals(
                    Set.copyOf(position.legalMoves()),
                    book.moves(position).stream().map(BookMove::move).collect(Collectors.toSet()));
        }
    }

    @Test
    void heavyWeightsAreScaledAndNoneVanishes() throws IOException {
        int most = Integer.MAX_VALUE;
        Path path = write(Stream.of(
                entry("e2e4", most),
                entry("e2e4", most),
                entry("e2e4", most),
                entry("d2d4", most),
                entry("c2c4", 1),
                entry("g2g4", 0)));
        assertEquals("e2e4:65535 d2d4:21845 c2c4:1 g2g4:0", moves(path, START));
    }

    @Test
    void aFailureLeavesTheOldBookAndNothingElse() throws IOException {
        Path path = write(Stream.of(entry("e2e4", 1)));
        assertThrows(
                IllegalMoveException.class,
                () -> write(Stream.of("d2d4", "d2d5").map(move -> entry(move, 1))));
        Path taken = Files.createDirectory(folder.resolve("taken"));
        assertThrows(IOException.class, () -> PolyglotBook.write(taken, Stream.of(entry("e2e4", 1))));
        assertEquals("e2e4:1", moves(path, START));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(Set.of(path, taken), files.collect(Collectors.toSet()));
        }
    }

    @Test
    void refusesBadNumbersAndResults() {
        assertThrows(IllegalArgumentException.class, () -> entry("e2e4", -1));
        assertThrows(IllegalArgumentException.class, () -> new BookRecipe(-1, 2, 1, 0));
        assertThrows(IllegalArgumentException.class, () -> new BookRecipe(1, 2, 1, -1));
        assertThrows(NotationException.class, () -> new BookRecipe(1, 2, 1, 0).entries(START, List.of(), "won"));
    }

    @Test
    @EnabledIfSystemProperty(named = "sissa.programs", matches = ".+")
    void polyglotReadsIt() throws Exception {
        Path dump = folder.resolve("dump.txt");
        Process polyglot = new ProcessBuilder(
                        System.getProperty("sissa.programs") + "/polyglot",
                        "dump-book",
                        "-bin",
                        ofGames().toString(),
                        "-color",
                        "white",
                        "-out",
                        dump.toString())
                .redirectOutput(Redirect.DISCARD)
                .start();
        assertEquals(0, polyglot.waitFor());
        assertTrue(Files.readString(dump).contains("e4{75%}"), Files.readString(dump));
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/4K1RR w, G, H",
        "4k3/8/8/8/8/8/8/RR2K3 w, B, A",
        "rr2k3/8/8/8/8/8/8/4K3 w, b, a",
    })
    void aPositionInWhichAnInnerRookMayCastleIsLeftOut(String pieces, String innerRight, String outerRight)
            throws IOException {
        Position inner = Position.fromFen(pieces + " " + innerRight);
        Position outer = Position.fromFen(pieces + " " + outerRight);
        Path path = write(
                Stream.of(new BookEntry(inner, Move.parse("e1e2"), 1), new BookEntry(outer, Move.parse("e1d2"), 1)));
        assertEquals("e1d2:1", moves(path, outer));
        assertEquals("", moves(path, inner));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-", "r--r-----"})
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedBookKeepsItsPermissions(String mode) throws IOException {
        Path path = Files.setPosixFilePermissions(ofGames(), PosixFilePermissions.fromString(mode));
        write(Stream.of(entry("a2a3", 1)));
        assertEquals("a2a3:1", moves(path, START));
        assertEquals(mode, PosixFilePermissions.toString(Files.getPosixFilePermissions(path)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSymbolicLinkIsFollowedWhetherOrNotItsTargetExists() throws IOException {
        Path shelf = Files.createDirectory(folder.resolve("shelf"));
        Files.createSymbolicLink(shelf.resolve("latest.bin"), Path.of("real.bin"));
        Path link = Files.createSymbolicLink(folder.resolve("book.bin"), Path.of("shelf/latest.bin"));
        for (String move : List.of("e2e4", "d2d4")) {
            write(Stream.of(entry(move, 1)));
            assertEquals(move + ":1", moves(shelf.resolve("real.bin"), START));
            assertTrue(Files.isSymbolicLink(link));
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToItselfIsAnError() throws IOException {
        Files.createSymbolicLink(folder.resolve("book.bin"), Path.of("book.bin"));
        assertThrows(IOException.class, () -> write(Stream.of(entry("e2e4", 1))));
    }
}
