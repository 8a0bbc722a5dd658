package dev.sissa.chess.pgn;

import dev.sissa.chess.pgn.games.GameFinder;
import dev.sissa.chess.pgn.games.GameSpliterator;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.play.PlayingRules;
import dev.sissa.chess.text.Undecoded;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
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
 * <p>A game is refused beyond {@linkplain PgnOptions#withLimitFactor limits} that lie far above real games. A reader
 * belongs to one thread, but its streams may be made parallel, and then keep the order of the file.
 */
public final class PgnReader implements Closeable {
    private final Closeable source;
    private final GameFinder finder;
    private final PlayingRules rules;

    /** Once the input fails, reading on would start in the middle of a game. */
    private @Nullable IOException failure;

    /** What became of a game: exactly one of the two is null. */
    private record Attempt(@Nullable PgnGame game, @Nullable PgnException error) {
        static Attempt at(PgnEntry entry) {
            try {
                return new Attempt(entry.game(), null);
            } catch (PgnException bad) {
                return new Attempt(null, bad);
            }
        }
    }

    PgnReader(Closeable source, GameFinder finder, PgnOptions options) {
        this.source = source;
        this.finder = finder;
        this.rules = options.playingRules();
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
        return open(path, PgnOptions.defaults().withCharset(charset));
    }

    /**
     * Opens a file with options.
     *
     * @throws IOException if the file cannot be opened
     */
    public static PgnReader open(Path path, PgnOptions options) throws IOException {
        Objects.requireNonNull(options, "options");
        return of(Files.newInputStream(path), options);
    }

    /** Reads bytes, such as those of a decompressing stream, in the charset of the options. Closing the reader closes them. */
    public static PgnReader of(InputStream bytes, PgnOptions options) {
        return of(Undecoded.marking(bytes, options.charset()), options);
    }

    /** Reads characters, which need no buffering. Closing the reader closes their source. */
    public static PgnReader of(Reader characters) {
        return of(characters, PgnOptions.defaults());
    }

    /** Reads characters with options, whose charset plays no part. */
    public static PgnReader of(Reader characters, PgnOptions options) {
        Objects.requireNonNull(characters, "characters");
        return new PgnReader(characters, options.finder(characters, Location.START, 1, GameFinder.UNCOUNTED), options);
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

    Optional<PgnEntry> readEntry() throws IOException {
        if (failure != null) {
            throw new IOException("Cannot read on: " + failure.getMessage(), failure);
        }
        try {
            return Optional.ofNullable(finder.next()).map(tokens -> new PgnEntry(tokens, rules));
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Returns the remaining games. The stream throws {@link PgnException} at a bad one. */
    public Stream<PgnGame> games() {
        return games(error -> {
            throw error;
        });
    }

    /** Returns the remaining good games, and reports each bad one: from any thread, if the stream is parallel. */
    public Stream<PgnGame> games(Consumer<? super PgnException> onError) {
        Objects.requireNonNull(onError, "onError");
        return stream(Attempt::at)
                .filter(attempt -> {
                    if (attempt.error != null) {
                        onError.accept(attempt.error);
                    }
                    return attempt.error == null;
                })
                .map(attempt -> Objects.requireNonNull(attempt.game));
    }

    /**
     * Returns the remaining games without playing their moves. Like the other streams, it throws
     * {@link UncheckedIOException} if the input fails, and closing it closes the reader.
     */
    public Stream<PgnEntry> entries() {
        return stream(entry -> entry);
    }

    /**
     * Returns the remaining games whose {@link PgnEntry#tags()} can be read, without playing their moves, and reports each
     * of the others: from any thread, if the stream is parallel.
     */
    public Stream<PgnEntry> entries(Consumer<? super PgnException> onError) {
        Objects.requireNonNull(onError, "onError");
        return entries().filter(entry -> {
            try {
                return !entry.tags().isEmpty();
            } catch (PgnException bad) {
                onError.accept(bad);
                return false;
            }
        });
    }

    private <T> Stream<T> stream(Function<PgnEntry, T> work) {
        return StreamSupport.stream(
                        new GameSpliterator<>(
                                this::nextEntry, () -> finder.location().offset(), work),
                        false)
                .onClose(() -> {
                    try {
                        close();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }

    private Optional<PgnEntry> nextEntry() {
        try {
            return readEntry();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    PgnGame readOnlyGame() {
        PgnGame game = nextEntry()
                .orElseThrow(() -> new PgnException(1, new Problem(Location.START, "", "the text holds no game")))
                .game();
        nextEntry().ifPresent(second -> {
            throw second.unexpected();
        });
        return game;
    }

    @Override
    public void close() throws IOException {
        failure = new IOException("the reader is closed");
        source.close();
    }
}
