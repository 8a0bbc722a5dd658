package dev.sissa.chess.tablebase;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.tablebase.syzygy.file.DamagedTable;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Syzygy tables of three to seven pieces. Each file is mapped into memory when a probe first needs it, and never loaded
 * onto the heap. Any number of threads may probe at once, and none takes a lock.
 *
 * <pre>{@code
 * try (Syzygy tables = Syzygy.open(Path.of("syzygy"))) {
 *     Position position = Position.fromFen("8/8/2k5/3r4/8/8/5Q2/6K1 w");
 *     Optional<Wdl> result = tables.wdl(position);
 *     Optional<Move> move = tables.bestMove(position);
 * }
 * }</pre>
 *
 * <p>An answer is empty for a variant, a castling right or more than seven pieces, or if the probe needs a file that
 * is {@linkplain #missingFiles missing}. Every probe may throw:
 *
 * <ul>
 *   <li>{@link InvalidTableException} if it finds a file partly downloaded, damaged, or not the table that its name says;
 *   <li>{@link UncheckedIOException} if a file cannot be opened or mapped;
 *   <li>{@link IllegalStateException} after {@link #close()}.
 * </ul>
 *
 * <p>A probe checks the parts of a file that it reads for the zeros that an unfinished download leaves. It does not
 * compute the checksum of the whole file, so a few altered bytes can go unnoticed. A file must not be overwritten while
 * it is open, because the JVM reports a read of mapped memory that is gone as an {@link InternalError}.
 */
public final class Syzygy implements Tablebase, Closeable {
    /** Made once, so that a probe allocates none. */
    private static final List<Optional<Wdl>> RESULTS =
            Stream.of(Wdl.values()).map(Optional::of).toList();

    private final List<Path> folders;

    /** Null once closed. */
    private volatile @Nullable Catalog catalog;

    /** A question about a board whose result is known. */
    private interface Question<T> {
        Optional<T> ask(Catalog catalog, Position position, int result);
    }

    private Syzygy(List<Path> folders) throws IOException {
        this.folders = folders;
        this.catalog = new Catalog(folders);
    }

    /**
     * Finds the {@code .rtbw} and {@code .rtbz} files in some folders of the default file system, and reads none yet.
     * Folders within them are not searched, and files that arrive later are not seen. If a table is there twice, the
     * one in the earlier folder is used.
     *
     * @throws IOException if a folder does not exist, is no folder, or cannot be listed
     */
    public static Syzygy open(Path... folders) throws IOException {
        return new Syzygy(List.of(folders));
    }

    /** Returns the result of best play, as if the halfmove clock were 0. It needs only {@code .rtbw} files. */
    @Override
    public Optional<Wdl> wdl(Position position) {
        return probe(position, (unusedCatalog, unusedPosition, result) -> RESULTS.get(result - WdlProbe.LOSS));
    }

    /**
     * Returns the result of best play with the halfmove clock as it stands. A checkmate stands at any clock, and so does
     * a win by a mate, a capture or a pawn move on this turn, since the opponent gets no turn to claim a draw. Only a win
     * or loss with a clock above 0 needs the {@code .rtbz} file.
     */
    public Optional<WdlWithClock> wdlWithClock(Position position) {
        return probe(position, Syzygy::withClock);
    }

    private static Optional<WdlWithClock> withClock(Catalog catalog, Position position, int result) {
        if (Math.abs(result) != WdlProbe.WIN || position.halfmoveClock() == 0 || position.isCheckmate()) {
            return Optional.of(WdlWithClock.of(Wdl.values()[result - WdlProbe.LOSS]));
        }
        Board board = Bridge.board(position);
        // A table may give a mate in one as "one or two plies", so the moves are tried first.
        Distance distance =
                DtzProbe.mate(board).isPresent() ? Distance.ONE_PLY : new DtzProbe(catalog).distance(board, result);
        int pliesToSpare = Distance.LIMIT - position.halfmoveClock();
        boolean wins = result > 0;
        if (wins && distance.equals(Distance.ONE_PLY)) {
            return Optional.of(WdlWithClock.WIN);
        }
        if (distance.plies() > pliesToSpare) {
            return Optional.of(wins ? WdlWithClock.CURSED_WIN : WdlWithClock.BLESSED_LOSS);
        }
        if (distance.plies() == pliesToSpare && distance.rounded()) {
            return Optional.of(wins ? WdlWithClock.WIN_OR_CURSED_WIN : WdlWithClock.LOSS_OR_BLESSED_LOSS);
        }
        return Optional.of(wins ? WdlWithClock.WIN : WdlWithClock.LOSS);
    }

    /**
     * Returns the plies up to and including the next capture, pawn move or mate, when the winner hurries and the loser
     * delays. It is positive for a win, negative for a loss, 0 for a draw and -1 when checkmated. For a cursed win or a
     * blessed loss it lies beyond 100. Many tables round it, so the truth may be one ply further from 0. It ignores the
     * halfmove clock.
     */
    public OptionalInt dtz(Position position) {
        return probe(position, Syzygy::signedDistance).map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    private static Optional<Integer> signedDistance(Catalog catalog, Position position, int result) {
        Distance distance = new DtzProbe(catalog).distance(Bridge.board(position), result);
        return Optional.of(Integer.signum(result) * distance.plies());
    }

    /**
     * Returns a move that keeps the result; nothing if there is no legal move. The winner mates if it can, and else
     * takes the shortest way to a capture or pawn move that keeps the win. The loser takes the longest. Played from a
     * position whose {@link #wdlWithClock} is {@code WIN}, these moves mate within the fifty-move rule against any
     * defence, though seldom by the shortest way.
     */
    @Override
    public Optional<Move> bestMove(Position position) {
        return probe(position, Syzygy::chooseMove);
    }

    private static Optional<Move> chooseMove(Catalog catalog, Position position, int unusedResult) {
        Board board = Bridge.board(position);
        OptionalInt move = new DtzProbe(catalog).bestMove(board);
        return move.isPresent() ? Optional.of(Bridge.move(board, move.getAsInt())) : Optional.empty();
    }

    private <T> Optional<T> probe(Position position, Question<T> question) {
        Catalog open = catalog();
        if (position.variant() != Variant.STANDARD) {
            return Optional.empty();
        }
        Board board = Bridge.board(position);
        try {
            return open.covers(board) ? question.ask(open, position, WdlProbe.result(open, board)) : Optional.empty();
        } catch (MissingTable missing) {
            return Optional.empty();
        } catch (DamagedTable damage) {
            throw new InvalidTableException(damage);
        }
    }

    /**
     * Returns the names of the files that are still needed to play a position to its end, such as {@code KQvKR.rtbz}.
     * They are those of its own ending, which come first, and of all that captures and promotions can make of it. There
     * are none for more than seven pieces, or for a variant.
     *
     * @throws IllegalStateException after {@link #close()}
     */
    public List<String> missingFiles(Position position) {
        Catalog open = catalog();
        return position.variant() == Variant.STANDARD ? open.missingFiles(Bridge.board(position)) : List.of();
    }

    private Catalog catalog() {
        Catalog open = catalog;
        if (open == null) {
            throw new IllegalStateException("These Syzygy tables are closed: open them again to probe");
        }
        return open;
    }

    /**
     * Lets go of the files. Probes that are under way finish, and the garbage collector then unmaps the memory. Until it
     * has, Windows does not let the files be deleted.
     */
    @Override
    public void close() {
        catalog = null;
    }

    /** Names the folders. */
    @Override
    public String toString() {
        return "Syzygy tables in " + folders;
    }
}
