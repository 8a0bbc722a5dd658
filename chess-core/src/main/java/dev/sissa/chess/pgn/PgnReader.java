package dev.sissa.chess.pgn;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.pgn.games.GameFinder;
import dev.sissa.chess.pgn.games.PlayingRules;
import dev.sissa.chess.pgn.games.ReadAhead;
import dev.sissa.chess.pgn.input.Characters;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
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
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.ForkJoinPool;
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
 * <p>Beyond the standard's import format, the reader accepts the following. {@link PgnProblem} lists what it refuses or
 * warns of.
 *
 * <ul>
 *   <li>Tags and the result may be missing. A game ends at its result, at the next tags, or at a later line that starts
 *       again from {@code 1.}. A comment after the result stays with its game.
 *   <li>Tags without moves, as for a forfeit, are a game. The next game then begins where the first of those tags, or the
 *       Event tag, appears again.
 *   <li>The scores {@code 0-0}, {@code 1/2-0} and {@code 0-1/2} are results. A last {@code 0-0} without a move number is
 *       not castling if the Result tag says the same.
 *   <li>Blank lines, any kind of line end or space, byte-order marks and Ctrl-Z are ignored.
 *   <li>Tags may have curly quotes, and a result may have spaces ({@code 1 - 0}). A comma, a full stop or {@code (e.p.)}
 *       may follow a move, and a result or a symbol may be joined to it, as in {@code Qh51-0} and {@code e3D?!}.
 *   <li>A pawn's capture may name only its files, as {@code ed} does, if one legal move fits.
 *   <li>The symbols of the PGN standard, the Informant and Scid become NAGs. So does a lone {@code N} or {@code D}, unless
 *       it could also be the piece of the next move.
 *   <li>{@code --}, {@code ---}, {@code <>}, {@code Z0} and {@code 0000} are null moves.
 *   <li>The FEN tag is X-FEN if the Variant is Chess960 or Lichess's From Position, or if it is plainly one of Chess960
 *       and no Variant tag says otherwise.
 *   <li>An {@code %eval} is in pawns, but a whole number with a depth is in centipawns, as ChessBase writes it.
 * </ul>
 *
 * <p>A game is refused beyond {@linkplain PgnOptions#withLimitFactor limits} that lie far above real games. A reader
 * belongs to one thread; {@link #mapEntries} uses several. Making a stream {@code parallel()} promises no more than on
 * any other stream: its steps may run on several threads, and may hold any number of games.
 */
public final class PgnReader implements Closeable {
    private final Closeable source;
    private final GameFinder finder;
    private final PlayingRules rules;

    private final ReadAhead<PgnEntry> ahead;

    /** Once the input fails, reading on would start in the middle of a game. */
    private @Nullable IOException failure;

    PgnReader(Closeable source, GameFinder finder, PgnOptions options) {
        this.source = source;
        this.finder = finder;
        this.rules = options.playingRules();
        ahead = new ReadAhead<>(this::find, () -> finder.location().offset());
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
        return whole(bytes, Characters.of(Objects.requireNonNull(bytes, "bytes"), options.charset()), options);
    }

    /** Reads characters, which need no buffering. Closing the reader closes their source. */
    public static PgnReader of(Reader characters) {
        return of(characters, PgnOptions.defaults());
    }

    /** Reads characters with options, whose charset plays no part. */
    public static PgnReader of(Reader characters, PgnOptions options) {
        return whole(characters, Characters.of(Objects.requireNonNull(characters, "characters")), options);
    }

    private static PgnReader whole(Closeable source, Characters characters, PgnOptions options) {
        return new PgnReader(source, options.finder(characters, Location.START, 1, GameFinder.UNCOUNTED), options);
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
        try {
            return ahead.next(entry -> entry, 1);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns the remaining games. The stream throws {@link PgnException} at a bad one. */
    public Stream<PgnGame> games() {
        return games(PgnReader::rethrow);
    }

    /** Returns the remaining good games, and reports each bad one when its turn comes. */
    public Stream<PgnGame> games(Consumer<? super PgnException> onError) {
        return new Results<>(PgnEntry::game, onError, 0).stream;
    }

    /**
     * Returns the remaining games without playing their moves. Like the other streams, it throws
     * {@link UncheckedIOException} if the input fails, after the whole games before the failure, and closing it closes the
     * reader.
     */
    public Stream<PgnEntry> entries() {
        return new Results<>(entry -> entry, PgnReader::rethrow, 0).stream;
    }

    /** Returns the remaining games whose {@link PgnEntry#tags()} can be read, and reports each of the others in its turn. */
    public Stream<PgnEntry> entries(Consumer<? super PgnException> onError) {
        return new Results<>(PgnEntry::withSoundTags, onError, 0).stream;
    }

    /**
     * Applies a function to each remaining game on several threads, and returns the results in the order of the input.
     * The function runs up to about 250 games a thread ahead of the stream, so it may see games that the stream never
     * asks for. The stream is sequential, so all its steps run on your thread, and the reader's memory does not grow with
     * the input. What the function throws, the stream throws in that game's turn.
     *
     * @param threads how many threads work, counting the one that runs the stream
     * @param function must not return null, and is called by several threads at once
     * @param onError is given each {@link PgnException} of the function instead, in order and on the stream's thread. A
     *     refusal to play, as by {@link PgnGame#moves()} at a null move or by {@link PgnGame#toGame(Rulebook)}, comes as the
     *     cause of one that is {@link PgnProblem#UNPLAYABLE}.
     * @throws IllegalArgumentException if the number of threads is below 1
     */
    public <R> Stream<R> mapEntries(
            int threads, Function<? super PgnEntry, ? extends R> function, Consumer<? super PgnException> onError) {
        Objects.requireNonNull(function, "function");
        if (threads < 1) {
            throw new IllegalArgumentException("Reading needs at least 1 thread, not " + threads);
        }
        return new Results<R>(entry -> apply(function, entry), onError, threads).stream;
    }

    private static <R> R apply(Function<? super PgnEntry, ? extends R> function, PgnEntry entry) {
        try {
            return function.apply(entry);
        } catch (NullMoveException | IllegalMoveException | RefusedActionException refusal) {
            throw entry.unplayable(refusal);
        }
    }

    private static void rethrow(PgnException error) {
        throw error;
    }

    /**
     * The source of a stream. It never splits, because the JDK would then hold any number of games, and meet errors out of
     * their order.
     */
    private final class Results<R> extends Spliterators.AbstractSpliterator<R> {
        final Stream<R> stream;
        private final Function<PgnEntry, R> work;
        private final Consumer<? super PgnException> onError;

        /** While it is 0, it depends on whether the stream has been made parallel. */
        private int threads;

        Results(Function<PgnEntry, R> work, Consumer<? super PgnException> onError, int threads) {
            super(Long.MAX_VALUE, ORDERED | NONNULL);
            this.work = work;
            this.onError = Objects.requireNonNull(onError, "onError");
            this.threads = threads;
            stream = StreamSupport.stream(this, false).onClose(PgnReader.this::closeUnchecked);
        }

        @Override
        public boolean tryAdvance(Consumer<? super R> action) {
            if (threads == 0) {
                threads = stream.isParallel() ? ForkJoinPool.getCommonPoolParallelism() + 1 : 1;
            }
            Optional<R> result = nextGood();
            result.ifPresent(action);
            return result.isPresent();
        }

        private Optional<R> nextGood() {
            while (true) {
                try {
                    return ahead.next(work, threads);
                } catch (PgnException bad) {
                    onError.accept(bad);
                }
            }
        }

        @Override
        public @Nullable Spliterator<R> trySplit() {
            return null;
        }
    }

    Optional<PgnEntry> find() {
        if (failure != null) {
            throw new UncheckedIOException(new IOException("Cannot read on: " + failure.getMessage(), failure));
        }
        try {
            return Optional.ofNullable(finder.next()).map(tokens -> new PgnEntry(tokens, rules));
        } catch (IOException e) {
            failure = e;
            throw new UncheckedIOException(e);
        }
    }

    PgnGame readOnlyGame() {
        Problem nothing = new Problem(ProblemKind.NOT_PGN, Location.START, "", "the text holds no game");
        return onlyGame(find().orElseThrow(() -> new PgnException(1, nothing)));
    }

    /** The game of the entry that was found last, unless another follows it. */
    PgnGame onlyGame(PgnEntry entry) {
        PgnGame game = entry.game();
        find().ifPresent(second -> {
            throw second.unexpected();
        });
        return game;
    }

    /** Closes the input, and waits for the calls of a {@link #mapEntries} function that other threads have begun. */
    @Override
    public void close() throws IOException {
        ahead.stop();
        source.close();
    }

    private void closeUnchecked() {
        try {
            close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
