package dev.sissa.chess.pgn;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Writes games one after another, in memory that depends on the game and not on the file. It belongs to one thread.
 *
 * <pre>{@code
 * StringWriter text = new StringWriter();
 * try (PgnWriter writer = PgnWriter.of(text, PgnFormat.defaults().withComments(false).withVariations(false))) {
 *     writer.write(PgnGame.parse("1. e4! {best} (1. d4) e5 *"));
 * }
 * System.out.println(PgnGame.parse(text.toString()).movetext()); // => 1. e4 $1 e5 *
 * }</pre>
 */
public final class PgnWriter implements Closeable, Flushable {
    private final Writer out;
    private final PgnFormat format;

    private PgnWriter(Writer out, PgnFormat format) {
        this.out = out;
        this.format = format;
    }

    /**
     * Creates or replaces a file in UTF-8.
     *
     * @throws IOException if the file cannot be opened
     */
    public static PgnWriter open(Path path, PgnFormat format) throws IOException {
        Objects.requireNonNull(format, "format");
        return of(Files.newBufferedWriter(path), format);
    }

    /** Writes to characters, for another charset, for compression or to append. Closing the writer closes them. */
    public static PgnWriter of(Writer characters, PgnFormat format) {
        return new PgnWriter(
                Objects.requireNonNull(characters, "characters"), Objects.requireNonNull(format, "format"));
    }

    /**
     * Writes a game and an empty line. Its error is unchecked, so that it can be the action of a stream.
     *
     * @throws UncheckedIOException if the output fails
     */
    public void write(PgnGame game) {
        try {
            out.write(game.toPgn(format));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
