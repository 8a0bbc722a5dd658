package dev.sissa.chess.book;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.internal.NotOnAndroid;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * An opening book in the Polyglot format ({@code .bin}). Each look-up is a binary search in the file, so a book of any
 * size takes no room on the heap. Threads may share one.
 *
 * <pre>{@code
 * Path path = Files.createTempFile("book", ".bin");
 * PolyglotBook.write(path, Stream.of(new BookEntry(Position.initial(), Move.parse("e2e4"), 10)));
 * try (PolyglotBook book = PolyglotBook.open(path)) {
 *     System.out.println(book.moves(Position.initial())); // => [BookMove[move=e2e4, weight=10]]
 * }
 * Files.delete(path);
 * }</pre>
 */
public final class PolyglotBook implements Closeable {
    /** The format has no signature, so the order of this many keys is what tells a book from another file. */
    private static final int SAMPLED_KEYS = 64;

    /** A book may begin with a header, which is text in entries of key 0. None is as long as this. */
    private static final int MOST_HEADER_ENTRIES = 1024;

    private final Path path;
    private final long size;

    /** Not a FileChannel, which closes for all its users when one of them is interrupted, as search threads are. */
    private final RandomAccessFile file;

    private PolyglotBook(Path path, long size) throws IOException {
        this.path = path;
        this.size = size;
        this.file = new RandomAccessFile(path.toFile(), "r");
    }

    /**
     * Opens a book on the default file system.
     *
     * @throws IOException if the file cannot be read
     * @throws InvalidBookException if it ends within an entry, or a sample of its keys is out of order
     */
    public static PolyglotBook open(Path path) throws IOException {
        long bytes = Files.size(path);
        if (bytes % StoredEntry.BYTES != 0) {
            throw new InvalidBookException(
                    path,
                    "its " + bytes
                            + " bytes are not a whole number of 16-byte entries, so it is truncated or in another format");
        }
        PolyglotBook book = new PolyglotBook(path, bytes / StoredEntry.BYTES);
        try {
            book.requireSorted();
            return book;
        } catch (IOException | InvalidBookException e) {
            book.close();
            throw e;
        }
    }

    /**
     * Writes a book, which replaces any file at the path whole or not at all. It follows a symbolic link, and
     * keeps the permissions of the old file. The weights of a move that comes several
     * times add up. Where one passes the format's 65,535, those of its position are scaled down, but none to 0. It takes
     * memory for the distinct entries only. {@link BookRecipe} gives the entries of games.
     *
     * <p>As the format requires, it leaves out positions of a variant, and those of Chess960 in which the inner of two
     * rooks on one wing may castle.
     *
     * @throws IOException if the file cannot be written
     */
    public static void write(Path path, Stream<BookEntry> entries) throws IOException {
        BookWriter writer = new BookWriter();
        entries.sequential().forEach(writer::add);
        AtomicFile.replace(path, writer::writeTo);
    }

    private void requireSorted() throws IOException {
        long step = Math.max(1, size / SAMPLED_KEYS);
        for (long earlier = 0; earlier < size - 1; earlier += step) {
            long index = Math.min(earlier + step, size - 1);
            if (entry(index).isBefore(entry(earlier).key())) {
                throw new InvalidBookException(
                        path,
                        "the key at byte " + index * StoredEntry.BYTES
                                + " is out of order, so it is damaged or in another format");
            }
        }
    }

    /** Returns the number of entries in the file, each of which is one move in one position. */
    public long size() {
        return size;
    }

    /**
     * Returns the book's moves in a position, heaviest first; none if it does not have the position, or for a variant. An entry whose move
     * is illegal there is left out, since another position can have the same key.
     *
     * @throws UncheckedIOException if the file cannot be read, or the book is closed
     * @throws InvalidBookException if the search meets zeros in place of entries, or the file has shrunk since it was opened
     */
    public List<BookMove> moves(Position position) {
        if (!Polyglot.fitsInBook(position)) {
            return List.of();
        }
        try {
            return entries(Polyglot.key(position)).stream()
                    .flatMap(entry -> entry.legalMoveIn(position).stream())
                    .sorted(Comparator.comparingInt(BookMove::weight).reversed())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path + ": " + e.getMessage(), e);
        }
    }

    /** Picks one of {@link #moves}, each in proportion to its weight; nothing if none has any weight. */
    @NotOnAndroid("RandomGenerator is in its signature")
    public Optional<Move> randomMove(Position position, RandomGenerator random) {
        List<BookMove> moves = moves(position);
        long total = moves.stream().mapToLong(BookMove::weight).sum();
        long ticket = total == 0 ? 0 : random.nextLong(total);
        for (BookMove candidate : moves) {
            ticket -= candidate.weight();
            if (ticket < 0) {
                return Optional.of(candidate.move());
            }
        }
        return Optional.empty();
    }

    private List<StoredEntry> entries(long key) throws IOException {
        List<StoredEntry> found = new ArrayList<>();
        for (long index = firstNotBefore(key); index < size; index++) {
            StoredEntry entry = entry(index);
            if (entry.key() != key) {
                break;
            }
            found.add(entry);
        }
        return found;
    }

    private long firstNotBefore(long key) throws IOException {
        long low = 0;
        long high = size;
        while (low < high) {
            long middle = (low + high) / 2;
            if (entry(middle).isBefore(key)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private synchronized StoredEntry entry(long index) throws IOException {
        byte[] bytes = new byte[StoredEntry.BYTES];
        try {
            file.seek(index * StoredEntry.BYTES);
            file.readFully(bytes);
        } catch (EOFException e) {
            throw new InvalidBookException(path, "it was truncated after it was opened");
        }
        StoredEntry entry = StoredEntry.of(bytes);
        if (entry.key() == 0 && index >= MOST_HEADER_ENTRIES) {
            throw new InvalidBookException(
                    path, "it has zeros at byte " + index * StoredEntry.BYTES + ", so it is only partly downloaded");
        }
        return entry;
    }

    @Override
    public synchronized void close() throws IOException {
        file.close();
    }

    /** Returns the path and the number of entries. */
    @Override
    public String toString() {
        return path + " (" + size + " entries)";
    }
}
