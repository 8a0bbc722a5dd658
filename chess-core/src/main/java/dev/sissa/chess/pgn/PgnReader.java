package dev.sissa.chess.pgn;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Reads the games of a PGN file one at a time, in memory that depends on the game and not on the file. A bad game is a
 * {@link PgnException}, after which the reader stands at the next game.
 *
 * <pre>{@code
 * String text = "1. e4 e5 2. Ke3 *  1. d4 d5 *";
 * try (PgnReader reader = PgnReader.of(new StringReader(text))) {
 *     reader.games(error -> System.out.println(error.token()))    // => Ke3
 *             .forEach(game -> System.out.println(game.moves())); // => [d2d4, d7d5]
 * }
 * }</pre>
 *
 * <p>A game is refused beyond 1,000 levels of variation, 1,000,000 moves in all its lines, or 1 MB in a comment or tag. A
 * reader belongs to one thread, but its streams may be made parallel, and then keep the order of the file.
 */
public final class PgnReader implements Closeable {
    private final Reader source;
    private final FileScanner scanner;

    /** Once the input fails, reading on would start in the middle of a game. */
    private @Nullable IOException failure;

    private PgnReader(Reader source) {
        this.source = source;
        this.scanner = new FileScanner(source);
    }

    /**
     * Opens a file in UTF-8.
     *
     * @throws IOException if the file cannot be opened
     */
    public static PgnReader open(Path path) throws IOException {
        return open(path, StandardCharsets.UTF_8);
    }

    /**
     * Opens a file in a charset. Older files are mostly in ISO-8859-1 or windows-1252.
     *
     * @throws IOException if the file cannot be opened
     */
    public static PgnReader open(Path path, Charset charset) throws IOException {
        Objects.requireNonNull(charset, "charset");
        return of(Files.newInputStream(path), charset);
    }

    /** Reads bytes in a charset, such as those of a decompressing stream. Closing the reader closes the stream. */
    public static PgnReader of(InputStream bytes, Charset charset) {
        // Marking bad bytes, where a strict decoder would give up, lets the error name their game and spare the rest.
        return of(new InputStreamReader(
                bytes,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(Cursor.UNDECODED))));
    }

    /** Reads characters, which need no buffering. Closing the reader closes their source. */
    public static PgnReader of(Reader characters) {
        return new PgnReader(Objects.requireNonNull(characters, "characters"));
    }

    /**
     * Returns the next game with all its moves checked, or nothing at the end of the input.
     *
     * @throws PgnException if the game is bad; the next call reads the game after it
     * @throws IOException if the input fails or the reader is closed
     */
    public Optional<PgnGame> read() throws IOException {
        return readEntry().map(PgnEntry::game);
    }

    /**
     * Returns the next game without playing its moves, or nothing at the end of the input.
     *
     * @throws IOException if the input fails or the reader is closed
     */
    public Optional<PgnEntry> readEntry() throws IOException {
        if (failure != null) {
            throw new IOException("Cannot read on: " + failure.getMessage(), failure);
        }
        try {
            return Optional.ofNullable(scanner.next()).map(PgnEntry::new);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Returns the remaining games. The stream throws {@link PgnException} at a bad one. */
    public Stream<PgnGame> games() {
        return entries().map(PgnEntry::game);
    }

    /** Returns the remaining good games, and reports each bad one: from any thread, if the stream is parallel. */
    public Stream<PgnGame> games(Consumer<? super PgnException> onError) {
        Objects.requireNonNull(onError, "onError");
        return entries().flatMap(entry -> {
            try {
                return Stream.of(entry.game());
            } catch (PgnException error) {
                onError.accept(error);
                return Stream.empty();
            }
        });
    }

    /**
     * Returns the remaining games without playing their moves. Like the other streams, it throws
     * {@link UncheckedIOException} if the input fails, and closing it closes the reader.
     */
    public Stream<PgnEntry> entries() {
        return StreamSupport.stream(new EntrySpliterator(this), false).onClose(() -> {
            try {
                close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    PgnGame readOnlyGame() {
        try {
            PgnGame game = read().orElseThrow(
                            () -> new PgnException(1, new Remark(new Place(1, 1), "", "the text holds no game")));
            Draft second = scanner.next();
            if (second != null) {
                second.requireSoundTags();
                throw new PgnException(
                        second.number, new Remark(second.start(), "", "expected one game; a PgnReader reads several"));
            }
            return game;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long charactersRead() {
        return scanner.charactersRead();
    }

    @Override
    public void close() throws IOException {
        failure = new IOException("the reader is closed");
        source.close();
    }
}
