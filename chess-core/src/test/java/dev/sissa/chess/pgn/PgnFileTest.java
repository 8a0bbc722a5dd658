package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PgnFileTest {
    private static final String GAMES = "Title\n"
            + IntStream.range(0, 300)
                    .mapToObj(i -> "[Event \"é😀 " + i + "\"]\r\n\r\n1. e4 {" + "ж".repeat(i) + "} "
                            + (i % 7 == 0 ? "Ke3" : "e5 {[%clk x]}") + " *\n"
                            + (i % 5 == 0 ? "{lead} 1. d4 * {a}\n;b\n" : ""))
                    .collect(Collectors.joining());

    @TempDir
    private Path folder;

    private static String describe(PgnEntry entry) {
        try {
            return entry.gameNumber()
                    + entry.text()
                    + entry.game()
                    + entry.game().warnings();
        } catch (PgnException bad) {
            return bad.getMessage();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "GB18030"})
    void anyGameAndAnyPartReadAsInOnePass(String charset) throws IOException {
        PgnOptions options = PgnOptions.defaults().withCharset(Charset.forName(charset));
        Path path = Files.writeString(folder.resolve("games.pgn"), GAMES, Charset.forName(charset));
        List<String> expected =
                Reading.reader(GAMES).entries().map(PgnFileTest::describe).toList();
        try (PgnFile file = PgnFile.open(path, options)) {
            assertEquals(
                    expected,
                    LongStream.rangeClosed(1, file.size())
                            .parallel()
                            .mapToObj(file::entry)
                            .map(PgnFileTest::describe)
                            .toList());
            List<String> inParts = new ArrayList<>();
            for (PgnPart part : file.split(7)) {
                try (PgnReader reader = part.open()) {
                    reader.entries().map(PgnFileTest::describe).forEach(inParts::add);
                }
            }
            assertEquals(expected, inParts);
        }
    }

    @Test
    void aWrongNumberOrAClosedFileIsAnError() throws IOException {
        PgnFile file = PgnFile.open(Files.writeString(folder.resolve("one.pgn"), "1. e4 *"));
        assertEquals(1, file.split(3).size());
        assertThrows(IndexOutOfBoundsException.class, () -> file.entry(0));
        assertThrows(IndexOutOfBoundsException.class, () -> file.entry(2));
        file.close();
        assertThrows(UncheckedIOException.class, () -> file.entry(1));
        assertThrows(NoSuchFileException.class, () -> PgnFile.open(folder.resolve("absent")));
        try (PgnFile empty = PgnFile.open(Files.writeString(folder.resolve("empty.pgn"), ""))) {
            assertEquals(List.of(), empty.split(2));
        }
    }
}
