package dev.sissa.chess.perft;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.internal.Board;
import org.jspecify.annotations.Nullable;

/** One thread's count for a variant. It uses the public API, since the short cuts hold only for standard chess. */
final class VariantWalk {
    private final @Nullable PerftCache cache;
    private final Workers workers;

    VariantWalk(@Nullable PerftCache cache, Workers workers) {
        this.cache = cache;
        this.workers = workers;
    }

    long count(Position position, int depth) {
        if (depth < StandardWalk.SHALLOWEST_CACHED) {
            return depth == 0 ? 1 : position.legalMoveCount();
        }
        if (cache == null) {
            return expand(position, depth);
        }
        // The cache needs two unrelated hashes.
        int bucket = cache.bucket(Board.mix(position.repetitionKey().hashCode() + (long) depth));
        long key = position.hash64() + depth;
        long count = cache.get(bucket, key);
        if (count == PerftCache.ABSENT) {
            count = expand(position, depth);
            cache.put(bucket, key, count);
        }
        return count;
    }

    private long expand(Position position, int depth) {
        workers.stopIfAsked();
        long count = 0;
        for (Move move : position.legalMoves()) {
            count = StandardWalk.sum(count, count(position.apply(move), depth - 1));
        }
        return count;
    }
}
