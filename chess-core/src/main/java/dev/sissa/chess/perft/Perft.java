package dev.sissa.chess.perft;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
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

    private Perft() {}

    /** Counts the leaves at a depth, on the calling thread and without a cache. */
    public static long count(Position position, int depth) {
        return count(position, depth, PerftOptions.defaults());
    }

    /** Counts the leaves at a depth. */
    public static long count(Position position, int depth, PerftOptions options) {
        return new PerftRun(options, checked(depth)).count(List.of(position), depth)[0];
    }

    /** Counts the leaves below each legal move, on the calling thread and without a cache. */
    public static Map<Move, Long> divide(Position position, int depth) {
        return divide(position, depth, PerftOptions.defaults());
    }

    /** Counts the leaves below each legal move, in the order of the moves' UCI text. At depth 0 there is no move. */
    public static Map<Move, Long> divide(Position position, int depth, PerftOptions options) {
        PerftRun run = new PerftRun(options, checked(depth));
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

    private static int checked(int depth) {
        if (depth < 0 || depth > MAX_DEPTH) {
            throw new IllegalArgumentException("The depth must be from 0 to " + MAX_DEPTH + ", not " + depth);
        }
        return depth;
    }
}
