package dev.sissa.chess.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolyglotBookTest {
    private static final Position START = Position.initial();

    private Path path;

    private record Entry(Position position, String move, int weight) {}

    @BeforeEach
    void nameTheBook(@TempDir Path folder) {
        path = folder.resolve("book.bin");
    }

    @Test
    void movesComeHeaviestFirstAndOtherwiseInTheOrderOfTheFile() throws IOException {
        try (PolyglotBook book = write(List.of(
                new Entry(START, "a2a3", 0),
                new Entry(START, "g1f3", 7),
                new Entry(START, "e2e4", 65_535),
                new Entry(START, "c2c4", 7)))) {
            assertEquals(
                    List.of(move("e2e4", 65_535), move("g1f3", 7), move("c2c4", 7), move("a2a3", 0)),
                    book.moves(START));
            assertEquals(4, book.size());
            assertEquals(path + " (4 entries)", book.toString());
        }
    }

    @Test
    void everyPositionIsFoundByManyThreads() throws IOException {
        List<Entry> entries = IntStream.range(0, 500)
                .mapToObj(number -> new Entry(Position.chess960(number), "a2a4", number))
                .toList();
        try (PolyglotBook book = write(entries)) {
            IntStream.range(0, 960)
                    .parallel()
                    .forEach(number -> assertEquals(
                            number < 500 ? List.of(move("a2a4", number)) : List.of(),
                            book.moves(Position.chess960(number))));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "r3k2r/8/8/8/8/8/8/R3K2R w KQkq, e1h1, e1g1",
        "r3k2r/8/8/8/8/8/8/R3K2R b KQkq, e8a8, e8c8",
        "k7/8/8/8/8/8/8/5KR1 w G, f1g1, f1g1",
        "k7/8/8/8/8/8/8/K3R3 w -, e1h1, e1h1",
        "8/1P5k/8/8/8/8/8/K7 w -, b7b8n, b7b8n",
        "8/1P5k/8/8/8/8/8/K7 w -, b7b8b, b7b8b",
        "8/1P5k/8/8/8/8/8/K7 w -, b7b8r, b7b8r",
        "8/1P5k/8/8/8/8/8/K7 w -, b7b8q, b7b8q"
    })
    void decodesCastlingAndPromotion(String fen, String stored, String expected) throws IOException {
        Position position = Position.fromFen(fen);
        try (PolyglotBook book = write(List.of(new Entry(position, stored, 1)))) {
            assertEquals(List.of(move(expected, 1)), book.moves(position));
        }
    }

    @ParameterizedTest
    @CsvSource({"a1a1", "e1h1", "d1a1", "e1b1", "b7b8", "b7b8k"})
    void leavesOutIllegalMoves(String stored) throws IOException {
        Position position = Position.fromFen("8/1P4k1/8/8/8/8/8/R3KB1R w KQ");
        try (PolyglotBook book = write(List.of(new Entry(position, stored, 1)))) {
            assertEquals(List.of(), book.moves(position));
        }
    }

    @Test
    void picksInProportionToWeight() throws IOException {
        Position afterE4 = Positions.play(START, "e2e4");
        try (PolyglotBook book = write(List.of(
                new Entry(START, "a2a3", 0),
                new Entry(START, "d2d4", 1),
                new Entry(START, "e2e4", 2),
                new Entry(afterE4, "f7f5", 0)))) {
            List<String> picks = LongStream.range(0, 3)
                    .mapToObj(ticket -> book.randomMove(START, drawing(ticket, 3))
                            .orElseThrow()
                            .toString())
                    .toList();
            assertEquals(List.of("e2e4", "e2e4", "d2d4"), picks);
            assertEquals(Optional.empty(), book.randomMove(afterE4, new Random(1)));
        }
    }

    @Test
    void anEmptyBookHasNoMoves() throws IOException {
        try (PolyglotBook book = write(List.of())) {
            assertEquals(List.of(), book.moves(START));
        }
    }

    @Test
    void anInterruptDoesNotCloseTheBook() throws IOException {
        try (PolyglotBook book = write(List.of(new Entry(START, "e2e4", 1)))) {
            Thread.currentThread().interrupt();
            assertEquals(List.of(move("e2e4", 1)), book.moves(START));
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    @Test
    void refusesATruncatedFile() throws IOException {
        Files.write(path, new byte[31]);
        assertRefused(
                "its 31 bytes are not a whole number of 16-byte entries, so it is truncated or in another format");
    }

    @Test
    void refusesAFileWhoseKeysAreOutOfOrder() throws IOException {
        Files.writeString(path, "[Event \"A game\"]1. e4 e5 2. f4 *");
        assertRefused("the key at byte 16 is out of order, so it is damaged or in another format");
    }

    @ParameterizedTest
    @CsvSource({"1919, 1920", "1500, 1510"})
    void refusesZerosInPlaceOfEntries(int from, int to) throws IOException {
        List<Position> positions =
                IntStream.range(0, 960).mapToObj(Position::chess960).toList();
        write(positions.stream()
                        .flatMap(start -> Stream.of(new Entry(start, "a2a4", 1), new Entry(start, "b2b4", 1)))
                        .toList())
                .close();
        byte[] bytes = Files.readAllBytes(path);
        Arrays.fill(bytes, 16 * from, 16 * to, (byte) 0);
        Files.write(path, bytes);
        assertThrows(InvalidBookException.class, () -> {
            try (PolyglotBook book = PolyglotBook.open(path)) {
                positions.forEach(book::moves);
            }
        });
    }

    @Test
    void reportsAFileThatShrinksOrIsClosedOrMissing() throws IOException {
        assertThrows(NoSuchFileException.class, () -> PolyglotBook.open(path));
        PolyglotBook book = write(List.of(new Entry(START, "e2e4", 1)));
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.setLength(8);
        }
        assertEquals(
                "Cannot read " + path + " as a Polyglot book: it was truncated after it was opened",
                assertThrows(InvalidBookException.class, () -> book.moves(START))
                        .getMessage());
        book.close();
        assertThrows(UncheckedIOException.class, () -> book.moves(START));
    }

    @Test
    void aWeightIsNotNegative() {
        assertThrows(IllegalArgumentException.class, () -> move("e2e4", -1));
    }

    private void assertRefused(String problem) {
        assertEquals(
                "Cannot read " + path + " as a Polyglot book: " + problem,
                assertThrows(InvalidBookException.class, () -> PolyglotBook.open(path))
                        .getMessage());
    }

    private static Random drawing(long ticket, long expectedTotal) {
        return new Random() {
            private static final long serialVersionUID = 1L;

            @Override
            public long nextLong(long total) {
                assertEquals(expectedTotal, total);
                return ticket;
            }
        };
    }

    private static BookMove move(String uci, int weight) {
        return new BookMove(Move.parse(uci), weight);
    }

    private PolyglotBook write(List<Entry> entries) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(16 * entries.size());
        entries.stream()
                .sorted(Comparator.comparing(entry -> Polyglot.key(entry.position), Long::compareUnsigned))
                .forEach(entry -> bytes.putLong(Polyglot.key(entry.position))
                        .putShort((short) encode(entry.move))
                        .putShort((short) entry.weight)
                        .putInt(-1));
        return PolyglotBook.open(Files.write(path, bytes.array()));
    }

    private static int encode(String uci) {
        Move squares = Move.parse(uci.substring(0, 4));
        int promotion = List.of("", "n", "b", "r", "q", "k").indexOf(uci.substring(4));
        return (promotion << 12) | (squares.from().index() << 6) | squares.to().index();
    }
}
