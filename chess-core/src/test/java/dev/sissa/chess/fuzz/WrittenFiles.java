package dev.sissa.chess.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import dev.sissa.chess.book.BookMove;
import dev.sissa.chess.book.InvalidBookException;
import dev.sissa.chess.book.Polyglot;
import dev.sissa.chess.book.PolyglotBook;
import dev.sissa.chess.pgn.PgnEntry;
import dev.sissa.chess.pgn.PgnException;
import dev.sissa.chess.pgn.PgnFile;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnOptions;
import dev.sissa.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Checks of the readers that need a file, which holds the input. */
final class WrittenFiles {
    private static final Position CASTLINGS_AND_PROMOTIONS = Position.fromFen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6");

    private interface Check {
        boolean accepts(Path file) throws IOException;
    }

    private WrittenFiles() {}

    /** An entry whose key is zero gets that of the probed position, which no fuzzer would hit by itself. */
    static boolean book(byte[] input) {
        ByteBuffer entries = ByteBuffer.wrap(input.clone());
        for (int at = 0; at + Long.BYTES <= input.length; at += 2 * Long.BYTES) {
            if (entries.getLong(at) == 0) {
                entries.putLong(at, Polyglot.key(CASTLINGS_AND_PROMOTIONS));
            }
        }
        return inFile(entries.array(), file -> {
            try (PolyglotBook book = PolyglotBook.open(file)) {
                List<BookMove> moves = book.moves(CASTLINGS_AND_PROMOTIONS);
                moves.forEach(move -> assertTrue(CASTLINGS_AND_PROMOTIONS.isLegal(move.move())));
                assertEquals(
                        moves.stream().anyMatch(move -> move.weight() > 0),
                        book.randomMove(CASTLINGS_AND_PROMOTIONS, new Random(1)).isPresent());
                return !moves.isEmpty();
            } catch (InvalidBookException refused) {
                return false;
            }
        });
    }

    /** A game that is fetched by its number is the one that reading from the start gives, or has the same error. */
    static boolean pgnByNumber(byte[] input) {
        return inFile(input, file -> {
            try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(input), PgnOptions.defaults());
                    PgnFile indexed = PgnFile.open(file)) {
                List<PgnEntry> entries = reader.entries().toList();
                assertEquals(entries.size(), indexed.size());
                for (PgnEntry entry : entries) {
                    assertEquals(gameOrError(entry), gameOrError(indexed.entry(entry.gameNumber())));
                }
                return entries.stream().allMatch(entry -> gameOrError(entry) instanceof PgnGame);
            }
        });
    }

    private static Object gameOrError(PgnEntry entry) {
        try {
            return entry.game();
        } catch (PgnException bad) {
            return bad.toString();
        }
    }

    private static boolean inFile(byte[] content, Check check) {
        try {
            Path file = Files.createTempFile("fuzz", null);
            try {
                return check.accepts(Files.write(file, content));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
