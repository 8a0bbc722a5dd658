package dev.sissa.chess.perft;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts the sequences of legal moves of a given length. Play goes on through draws by repetition, the
 * fifty-move rule or insufficient material, but stops where the rules of a variant end the game.
 *
 * <pre>{@code
 * System.out.println(Perft.count(Position.initial(), 4));                          // => 197281
 * System.out.println(Perft.divide(Position.initial(), 2).get(Move.parse("e2e4"))); // => 20
 * }</pre>
 *
 * <p>Every method throws {@link IllegalArgumentException} unless the depth is from 0 to {@value #MAX_DEPTH}, and {@link
 * ArithmeticException} if a count does not fit in a {@code long}. Interrupting the calling thread stops the work with a
 * {@link java.util.concurrent.CancellationException}, and leaves the thread's interrupt status set.
 */
public final class Perft {
    /** The greatest depth. */
    public static final int MAX_DEPTH = 64;

    /** The vector code is slow until it is compiled, and a thread needs about this many leaves to make up for that. */
    private static final double FEWEST_VECTOR_LEAVES = 2e10;

    private Perft() {}

    /** Counts the leaves at a depth, on the calling thread and without a cache. */
    public static long count(Position position, int depth) {
        return count(position, depth, PerftOptions.defaults());
    }

    /** Counts the leaves at a depth. */
    public static long count(Position position, int depth, PerftOptions options) {
        return run(position, depth, options).count(List.of(position), depth)[0];
    }

    /** Counts the leaves below each legal move, on the calling thread and without a cache. */
    public static Map<Move, Long> divide(Position position, int depth) {
        return divide(position, depth, PerftOptions.defaults());
    }

    /** Counts the leaves below each legal move, in the order of the moves' UCI text. At depth 0 there is no move. */
    public static Map<Move, Long> divide(Position position, int depth, PerftOptions options) {
        PerftRun run = run(position, depth, options);
        List<Move> moves = depth == 0
                ? List.of()
                : position.legalMoves().stream()
                        .sorted(Comparator.comparing(Move::toString))
                        .toList();
        List<Position> children = moves.stream().map(position::apply).toList();
        long[] counts = run.count(children, depth - 1);
        Map<Move, Long> divided = new LinkedHashMap<>();
        for (int i = 0; i < counts.length; i++) {
            divided.put(moves.get(i), counts[i]);
        }
        return Collections.unmodifiableMap(divided);
    }

    /** Counts the leaves at a depth by kind. It plays every leaf, so it is far slower than {@link #count}. */
    public static PerftBreakdown breakdown(Position position, int depth) {
        return BreakdownWalk.of(position, checked(depth));
    }

    /**
     * Returns the path that a long count takes with these options in this JVM. With a cache the scalar path is the
     * faster, since a cache needs the count of each small subtree at once, which leaves the batches nearly empty.
     */
    static PerftPath path(PerftOptions options) {
        boolean vectorsWin = options.cacheMegabytes() == 0 && VectorSupport.isAvailable();
        return options.path().orElse(vectorsWin ? PerftPath.VECTOR : PerftPath.SCALAR);
    }

    /**
     * Returns the path that this count takes. Unless a path is forced, only a very long count without a cache takes the
     * vector path. A variant always takes the scalar path.
     */
    public static PerftPath path(Position position, int depth, PerftOptions options) {
        checked(depth);
        if (position.variant() != Variant.STANDARD) {
            return PerftPath.SCALAR;
        }
        PerftPath forLongCounts = path(options);
        boolean mayChoose = forLongCounts == PerftPath.VECTOR && options.path().isEmpty();
        return mayChoose && isShort(position, depth, options.threads()) ? PerftPath.SCALAR : forLongCounts;
    }

    /** Guesses the size of the tree from its growth over the first three plies. */
    private static boolean isShort(Position position, int depth, int threads) {
        if (depth <= 3) {
            return true;
        }
        double third = (double) count(position, 3);
        double growthPerPly = Math.sqrt(third / Math.max(1, position.legalMoveCount()));
        return third * Math.pow(growthPerPly, depth - 3) < FEWEST_VECTOR_LEAVES * threads;
    }

    private static PerftRun run(Position position, int depth, PerftOptions options) {
        return new PerftRun(options, path(position, depth, options), depth);
    }

    private static int checked(int depth) {
        if (depth < 0 || depth > MAX_DEPTH) {
            throw new IllegalArgumentException("The depth must be from 0 to " + MAX_DEPTH + ", not " + depth);
        }
        return depth;
    }
}
