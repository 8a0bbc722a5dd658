package dev.sissa.chess.perft;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import org.jspecify.annotations.Nullable;

/** One thread's depth-first count for standard chess and Chess960. */
final class StandardWalk {
    /** A shallower subtree is quicker to count than to look up in the cache. */
    static final int SHALLOWEST_CACHED = 2;

    private static final long BUCKET_SEED = 0x9E3779B97F4A7C15L;
    private static final long KEY_SEED = 0xD1B54A32D192ED03L;

    private final ReplyCounter lastTwoPlies = new ReplyCounter();
    private final @Nullable PerftCache cache;
    private final Workers workers;
    private final short[][] movesAtDepth;

    @SuppressWarnings("UnusedVariable") // Storing the value is what keeps the JIT from dropping the reads.
    private long prefetched;

    StandardWalk(@Nullable PerftCache cache, Workers workers, int maxDepth) {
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
        if (depth < SHALLOWEST_CACHED) {
            return depth == 0 ? 1 : MoveCounter.count(board);
        }
        return cache == null ? expand(board, depth) : sumThrough(cache, new Board[] {board.normalized()}, depth);
    }

    private long expand(Board board, int depth) {
        if (depth == 2) {
            return lastTwoPlies.count(board);
        }
        workers.stopIfAsked();
        short[] moves = movesAtDepth[depth];
        int end = MoveLister.list(board, moves, 0);
        if (cache != null) {
            Board[] children = new Board[end];
            for (int i = 0; i < end; i++) {
                children[i] = board.play(moves[i]).normalized();
            }
            return sumThrough(cache, children, depth - 1);
        }
        if (depth == 3) {
            return lastThreePlies(board, moves, end);
        }
        long count = 0;
        for (int i = 0; i < end; i++) {
            count = sum(count, expand(board.play(moves[i]), depth - 1));
        }
        return count;
    }

    /** The JIT compiles this loop better outside the recursion, which gains about 2%. */
    private long lastThreePlies(Board board, short[] moves, int end) {
        long count = 0;
        for (int i = 0; i < end; i++) {
            count += lastTwoPlies.count(board.play(moves[i]));
        }
        return count;
    }

    private long sumThrough(PerftCache table, Board[] boards, int depth) {
        int[] buckets = new int[boards.length];
        for (int i = 0; i < boards.length; i++) {
            buckets[i] = table.bucket(boards[i].hash(depth * BUCKET_SEED));
        }
        prefetched = table.prefetch(buckets);
        long total = 0;
        for (int i = 0; i < boards.length; i++) {
            long key = boards[i].hash(depth * KEY_SEED);
            long count = table.get(buckets[i], key);
            if (count == PerftCache.ABSENT) {
                count = expand(boards[i], depth);
                table.put(buckets[i], key, count);
            }
            total = sum(total, count);
        }
        return total;
    }
}
