package dev.sissa.chess.perft;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.perft.leaves.LeafCounter;
import dev.sissa.chess.perft.leaves.ScalarLeafCounter;
import dev.sissa.chess.perft.leaves.VectorSupport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One count: it splits the top of the tree into shares, for threads to steal and for the listener to hear of. */
final class PerftRun {
    /** A subtree with less of the work than this, or this shallow, is not split again. */
    private static final double SMALLEST_SPLIT_SHARE = 1.0 / 256;

    private static final int DEEPEST_UNSPLIT = 3;

    private final PerftOptions options;
    private final PerftPath path;
    private final int maxDepth;
    private final @Nullable PerftCache cache;
    private final Workers workers;
    private final Map<Thread, TreeWalk> walks = new ConcurrentHashMap<>();
    private double done;

    PerftRun(PerftOptions options, PerftPath path, int maxDepth) {
        this.options = options;
        this.path = path;
        this.maxDepth = maxDepth;
        boolean cached = options.cacheMegabytes() > 0 && maxDepth > TreeWalk.SHALLOWEST_CACHED;
        this.cache = cached ? new PerftCache(options.cacheMegabytes()) : null;
        this.workers = new Workers(maxDepth > DEEPEST_UNSPLIT ? options.threads() : 1);
    }

    /** Counts the leaves at a depth below each board. */
    long[] count(List<Board> boards, int depth) {
        long[] counts = workers.run(() -> countEach(boards, depth, 1));
        options.progressListener().ifPresent(listener -> listener.accept(1));
        return counts;
    }

    private long[] countEach(List<Board> boards, int depth, double share) {
        long[] counts = new long[boards.size()];
        workers.forEach(counts.length, i -> counts[i] = countShare(boards.get(i), depth, share / counts.length));
        return counts;
    }

    private long countShare(Board board, int depth, double share) {
        long count = 0;
        if (depth > DEEPEST_UNSPLIT && share > SMALLEST_SPLIT_SHARE) {
            for (long part : countEach(children(board), depth - 1, share)) {
                count = TreeWalk.sum(count, part);
            }
        } else {
            count = walks.computeIfAbsent(Thread.currentThread(), thread -> newWalk())
                    .count(board, depth);
            report(share);
        }
        return count;
    }

    private TreeWalk newWalk() {
        LeafCounter leaves = path == PerftPath.VECTOR ? VectorSupport.newCounter() : new ScalarLeafCounter();
        return new TreeWalk(leaves, cache, workers, maxDepth);
    }

    private static List<Board> children(Board board) {
        short[] moves = new short[MoveLister.capacity(board)];
        int end = MoveLister.list(board, moves, 0);
        List<Board> children = new ArrayList<>(end);
        for (int i = 0; i < end; i++) {
            children.add(board.play(moves[i]));
        }
        return children;
    }

    private synchronized void report(double share) {
        done += share;
        if (done < 1) {
            options.progressListener().ifPresent(listener -> listener.accept(done));
        }
    }
}
