package dev.sissa.chess.perft;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Runs one count. It splits the top of the tree into subtrees, which are the units of both threading and progress. */
final class PerftRun {
    /** A subtree whose estimated share of the work is this small is not split again. */
    private static final double SMALLEST_SPLIT_SHARE = 1.0 / 256;

    private static final int DEEPEST_UNSPLIT = 3;

    private final PerftOptions options;
    private final int maxDepth;
    private final @Nullable PerftCache cache;
    private final Workers workers;
    private final Map<Thread, StandardWalk> walks = new ConcurrentHashMap<>();
    private double done;

    PerftRun(PerftOptions options, int maxDepth) {
        this.options = options;
        this.maxDepth = maxDepth;
        boolean cached = options.cacheMegabytes() > 0 && maxDepth > StandardWalk.SHALLOWEST_CACHED;
        this.cache = cached ? new PerftCache(options.cacheMegabytes()) : null;
        this.workers = new Workers(maxDepth > DEEPEST_UNSPLIT ? options.threads() : 1);
    }

    /** Counts the leaves at a depth below each position. */
    long[] count(List<Position> positions, int depth) {
        long[] counts = workers.run(() -> countEach(positions, depth, 1));
        options.progressListener().ifPresent(listener -> listener.accept(1));
        return counts;
    }

    private long[] countEach(List<Position> positions, int depth, double share) {
        long[] counts = new long[positions.size()];
        workers.forEach(counts.length, i -> counts[i] = countShare(positions.get(i), depth, share / counts.length));
        return counts;
    }

    private long countShare(Position position, int depth, double share) {
        long count = 0;
        if (depth > DEEPEST_UNSPLIT && share > SMALLEST_SPLIT_SHARE) {
            for (long part : countEach(
                    position.legalMoves().stream().map(position::apply).toList(), depth - 1, share)) {
                count = StandardWalk.sum(count, part);
            }
        } else {
            count = position.variant() == Variant.STANDARD
                    ? walks.computeIfAbsent(
                                    Thread.currentThread(), thread -> new StandardWalk(cache, workers, maxDepth))
                            .count(Bridge.board(position), depth)
                    : new VariantWalk(cache, workers).count(position, depth);
            report(share);
        }
        return count;
    }

    private synchronized void report(double share) {
        done += share;
        if (done < 1) {
            options.progressListener().ifPresent(listener -> listener.accept(done));
        }
    }
}
