package dev.sissa.chess.pgn;

import dev.sissa.chess.pgn.games.GameFinder;
import dev.sissa.chess.pgn.games.GameIndex;
import dev.sissa.chess.pgn.input.Characters;
import dev.sissa.chess.pgn.input.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A PGN file whose games can be read in any order. Opening it reads it once, and keeps about 30 bytes a game. Numbers,
 * places and errors are those that a {@link PgnReader} gives. Threads may share it.
 *
 * <pre>{@code
 * Path path = Files.writeString(Files.createTempFile("games", ".pgn"), "1. e4 *  1. d4 *  1. c4 *");
 * try (PgnFile file = PgnFile.open(path)) {
 *     System.out.println(file.size() + " " + file.entry(2).game().moves()); // => 3 [d2d4]
 * }
 * Files.delete(path);
 * }</pre>
 *
 * <p>The file must not be compressed or change while it is open, and its charset must not switch modes as ISO-2022 does.
 */
public final class PgnFile implements Closeable {
    private final Path path;
    private final PgnOptions options;
    private final RandomAccessFile file;
    private final long length;
    private final GameIndex index;

    private PgnFile(Path path, PgnOptions options, RandomAccessFile file) throws IOException {
        this.path = path;
        this.options = options;
        this.file = file;
        length = file.length();
        index = new GameIndex(
                file,
                options.charset(),
                text -> options.finder(Characters.of(text), Location.START, 1, GameFinder.UNCOUNTED));
    }

    /**
     * Opens a file in UTF-8, and finds its games.
     *
     * @throws IOException if the file cannot be read
     */
    public static PgnFile open(Path path) throws IOException {
        return open(path, PgnOptions.defaults());
    }

    /**
     * Opens a file with options, and finds its games.
     *
     * @throws IOException if the file cannot be read
     */
    public static PgnFile open(Path path, PgnOptions options) throws IOException {
        // Unlike a channel, this kind of file is not closed for all threads when one of them is interrupted.
        RandomAccessFile file = new RandomAccessFile(path.toRealPath().toFile(), "r");
        try {
            return new PgnFile(path, options, file);
        } catch (IOException | RuntimeException | Error failure) {
            file.close();
            throw failure;
        }
    }

    /** Returns the number of games, bad ones included. */
    public long size() {
        return index.size();
    }

    /**
     * Returns a game by its number, counted from 1.
     *
     * @throws IndexOutOfBoundsException unless the number is from 1 to {@link #size()}
     * @throws UncheckedIOException if the file cannot be read, has changed, or is closed
     */
    public PgnEntry entry(long gameNumber) {
        if (gameNumber < 1 || gameNumber > size()) {
            throw new IndexOutOfBoundsException(
                    "There is no game " + gameNumber + ": the numbers are from 1 to " + size());
        }
        try {
            return part(gameNumber, 1)
                    .read(file, () -> {})
                    .readEntry()
                    .orElseThrow(() -> new IOException("The file has changed since it was opened"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Cuts the file into so many parts with equal numbers of games, or fewer if it has fewer games.
     *
     * @throws IllegalArgumentException if the count is below 1
     */
    public List<PgnPart> split(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("A file is cut into at least 1 part, not " + count);
        }
        long parts = Math.min(count, size());
        return LongStream.range(0, parts)
                .mapToObj(i -> part(1 + i * size() / parts, (i + 1) * size() / parts - i * size() / parts))
                .toList();
    }

    private PgnPart part(long firstGame, long games) {
        return new PgnPart(path.toAbsolutePath().toString(), options, index.entrance(firstGame), games, length);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
