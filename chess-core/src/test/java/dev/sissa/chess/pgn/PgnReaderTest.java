package dev.sissa.chess.pgn;

import static dev.sissa.chess.pgn.Reading.outline;
import static dev.sissa.chess.pgn.Reading.reader;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PgnReaderTest {
    private static final String ACCENTED = "[Event \"A\"] e4 *\n[Event \"Né\"] d4 *\n[Event \"C\"] c4 *";
    private static final List<String> ACCENTED_READ = List.of("A|e2e4|*", "Né|d2d4|*", "C|c2c4|*");

    @Test
    void readGoesOnAfterABadGame() throws IOException {
        PgnReader reader = reader("1. e5 * 1. e4 *");
        assertThrows(PgnException.class, reader::read);
        assertEquals(Optional.of(PgnGame.parse("e4")), reader.read());
        assertEquals(Optional.empty(), reader.read());
        assertEquals(Optional.empty(), reader.read());
    }

    @Test
    void bytesThatDoNotDecodeCostOneGameAndNameTheOverload(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("old.pgn"), ACCENTED, ISO_8859_1);
        try (PgnReader utf8 = PgnReader.open(file);
                PgnReader latin1 = PgnReader.open(file, ISO_8859_1);
                PgnReader strict = PgnReader.of(Files.newBufferedReader(file))) {
            assertEquals(List.of("A|e2e4|*", "#2 2:10 \uFFFD", "C|c2c4|*"), outline(utf8));
            assertEquals(ACCENTED_READ, outline(latin1));
            String message = assertThrows(PgnException.class, strict::read).getMessage();
            assertTrue(message.endsWith("PgnReader.open(path, charset); the Reader that was given cannot go on"));
        }
    }

    @Test
    void aCharsetIsNeverGuessed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("wide.pgn"), ACCENTED, UTF_16);
        try (PgnReader utf8 = PgnReader.open(file);
                PgnReader utf16 = PgnReader.open(file, UTF_16)) {
            assertTrue(assertThrows(PgnException.class, utf8::read).getMessage().contains("do not decode"));
            assertEquals(ACCENTED_READ, outline(utf16));
        }
    }

    @Test
    void entriesGiveTagsWithoutPlayingMoves() {
        List<PgnEntry> entries =
                reader("[Variant \"Losers\"] e5 { 1-0\n[Event \"B] *").entries().toList();
        assertEquals("Losers", entries.get(0).tags().get("Variant"));
        assertThrows(PgnException.class, entries.get(0)::game);
        assertEquals(2, entries.get(1).gameNumber());
        assertThrows(PgnException.class, entries.get(1)::tags);
    }

    @Test
    void entriesWithBadTagsAreReportedAndTheRestCanBeCopiedAsWritten() {
        List<String> games = List.of(
                "[Event \"A\"]\r\n\r\n1.e4  e5 1:0 {won}",
                "[Event \"B] 1. e4 *",
                "[Variant \"Losers\"]\n1. Ke3",
                "[Event \"D\"] {a} 1. d4 *");
        String file = "Title\n" + String.join("\n\n", games) + "\n";
        assertEquals(
                games.subList(0, 1),
                reader(file).entries().limit(1).map(PgnEntry::text).toList());
        List<Long> bad = new ArrayList<>();
        String withLineEnds = file.replace("B] ", "B]\n");
        assertEquals(
                List.of(games.get(0), games.get(2), games.get(3)),
                reader(withLineEnds)
                        .entries(error -> bad.add(error.gameNumber()))
                        .map(PgnEntry::text)
                        .toList());
        assertEquals(List.of(2L), bad);
    }

    @Test
    void anEntryReportsItsBadGameAndTheStreamGoesOn() {
        List<Long> bad = new ArrayList<>();
        assertEquals(
                List.of(PgnGame.parse("1. e4 *"), PgnGame.parse("1. d4 *")),
                reader("1. e4 *\n\n1. e5 *\n\n1. d4 *")
                        .entries()
                        .flatMap(entry -> entry.gameOrReport(error -> bad.add(error.gameNumber())).stream())
                        .toList());
        assertEquals(List.of(2L), bad);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5000})
    void compressedInputIsOneErrorThatSaysSo(int games) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            for (int i = 0; i < games; i++) {
                out.write(("[Round \"" + i * 7919 + "\"]\n1. e4 *\n").getBytes(ISO_8859_1));
            }
        }
        for (Charset charset : List.of(StandardCharsets.UTF_8, ISO_8859_1)) {
            List<PgnException> errors = new ArrayList<>();
            assertEquals(
                    0,
                    PgnReader.of(
                                    new ByteArrayInputStream(bytes.toByteArray()),
                                    PgnOptions.defaults().withCharset(charset))
                            .games(errors::add)
                            .count());
            assertEquals(1, errors.size());
            assertTrue(errors.get(0).getMessage().contains("not text"));
        }
    }

    @Test
    void closingAStreamClosesTheSource() {
        StringReader source = new StringReader("e4 *");
        PgnReader reader = PgnReader.of(source);
        reader.games().close();
        assertThrows(IOException.class, source::read);
        assertEquals(
                "Cannot read on: the reader is closed",
                assertThrows(IOException.class, reader::read).getMessage());
    }

    @Test
    void aFailedInputIsNotReadAgain() {
        StringReader source = new StringReader("e4 *");
        PgnReader reader = PgnReader.of(source);
        source.close();
        IOException failure = assertThrows(IOException.class, reader::read);
        assertEquals(
                failure,
                assertThrows(UncheckedIOException.class, () -> reader.games().toList())
                        .getCause()
                        .getCause());
    }
}
