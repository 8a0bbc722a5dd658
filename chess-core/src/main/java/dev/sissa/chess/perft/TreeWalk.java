package dev.sissa.chess.perft;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.LeafCounter;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import org.jspecify.annotations.Nullable;

/** One thread's depth-first count. */
final class TreeWalk {
    /** Below this depth a subtree is counted sooner than it is fetched from memory. */
    static final int SHALLOWEST_CACHED = 3;

    private static final long BUCKET_SEED = 0x9E3779B97F4A7C15L;
    private static final long KEY_SEED = 0xD1B54A32D192ED03L;

    private final LeafCounter leaves;
    private final @Nullable PerftCache cache;
    private final Workers workers;
    private final short[][] movesAtDepth;

    TreeWalk(LeafCounter leaves, @Nullable PerftCache cache, Workers workers, int maxDepth) {
        this.leaves = leaves;
        this.cache = cache;
        this.workers = workers;
        this.movesAtDepth = new short[maxDepth + 1][MoveLister.MAX_MOVES];
    }

    static long sum(long count, long more) {
        long sum = count + more;
        if (sum < 0) {
            throw new ArithmeticException("The count exceeds " + Long.MAX_VALUE + ", the most that a long holds");
        }
        return sum;
    }

    long count(Board board, int depth) {
        if (depth < 2) {
            return depth == 0 ? 1 : MoveCounter.count(board);
        }
        if (depth == 2) {
            leaves.add(board);
            return leaves.drain();
        }
        workers.stopIfAsked();
        if (cache == null) {
            return countChildren(board, depth);
        }
        Board normalized = board.normalized();
        int bucket = cache.bucket(normalized.hash(depth * BUCKET_SEED));
        long key = normalized.hash(depth * KEY_SEED);
        long count = cache.get(bucket, key);
        if (count == PerftCache.ABSENT) {
            count = countChildren(board, depth);
            cache.put(bucket, key, count);
        }
        return count;
    }

    private long countChildren(Board board, int depth) {
        short[] moves = movesAtDepth[depth];
        int end = MoveLister.list(board, moves, 0);
        if (depth == 3) {
            for (int i = 0; i < end; i++) {
                leaves.add(board.play(moves[i]));
            }
            return leaves.drain();
        }
        long count = 0;
        for (int i = 0; i < end; i++) {
            count = sum(count, count(board.play(moves[i]), depth - 1));
        }
        return count;
    }
}
