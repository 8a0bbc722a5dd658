package dev.sissa.chess.perft;

import static dev.sissa.chess.packing.WholeNumber.asInt;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * How a perft is run. No option changes the count.
 *
 * <pre>{@code
 * PerftOptions options = PerftOptions.defaults().withThreads(2).withCacheMegabytes(16);
 * System.out.println(Perft.count(Position.initial(), 5, options)); // => 4865609
 * }</pre>
 */
@SuppressWarnings("serial") // no field is written: a SerialPerftOptions takes the place of the whole
public final class PerftOptions implements ChessValue {
    private static final long serialVersionUID = 1L;

    private static final int MAX_THREADS = 4096;
    private static final int MAX_CACHE_MEGABYTES = 16_000;
    private static final PerftOptions DEFAULTS = new PerftOptions(1, 0, Optional.empty());

    private final int threads;
    private final int cacheMegabytes;
    private final Optional<DoubleConsumer> progressListener;

    private PerftOptions(int threads, int cacheMegabytes, Optional<DoubleConsumer> progressListener) {
        this.threads = threads;
        this.cacheMegabytes = cacheMegabytes;
        this.progressListener = progressListener;
    }

    /** Returns the options for the calling thread alone, with no cache and no listener. */
    public static PerftOptions defaults() {
        return DEFAULTS;
    }

    /** Returns the number of threads. */
    public int threads() {
        return threads;
    }

    /** Returns the size of the cache, or 0 for none. */
    public int cacheMegabytes() {
        return cacheMegabytes;
    }

    /** Returns the listener that is told of the progress, if there is one. */
    public Optional<DoubleConsumer> progressListener() {
        return progressListener;
    }

    /**
     * Returns a copy that counts on this many threads. More than one run in a pool that ends with the count.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 4,096
     */
    @CheckReturnValue
    public PerftOptions withThreads(int count) {
        if (count < 1 || count > MAX_THREADS) {
            throw new IllegalArgumentException("Threads must be from 1 to " + MAX_THREADS + ", not " + count);
        }
        return new PerftOptions(count, cacheMegabytes, progressListener);
    }

    /**
     * Returns a copy that remembers the counts of subtrees in this many megabytes (of 2<sup>20</sup> bytes) of heap, or
     * in none for 0. Each count has a cache of its own. A lookup is a false hit with a chance of at most 2<sup>-62</sup>,
     * so a count that makes a hundred billion lookups, more than depth 10 needs, errs less than once in 40 million runs.
     *
     * @throws IllegalArgumentException unless the size is from 0 to 16,000
     */
    @CheckReturnValue
    public PerftOptions withCacheMegabytes(int megabytes) {
        if (megabytes < 0 || megabytes > MAX_CACHE_MEGABYTES) {
            throw new IllegalArgumentException(
                    "The cache must be from 0 to " + MAX_CACHE_MEGABYTES + " megabytes, not " + megabytes);
        }
        return new PerftOptions(threads, megabytes, progressListener);
    }

    /**
     * Returns a copy that tells a listener an estimate of the share of the work that is done. The shares rise to exactly
     * 1. Calls come one at a time, from the counting threads; an exception from the listener ends the count.
     */
    @CheckReturnValue
    public PerftOptions withProgressListener(DoubleConsumer listener) {
        return new PerftOptions(threads, cacheMegabytes, Optional.of(listener));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PerftOptions options
                && threads == options.threads
                && cacheMegabytes == options.cacheMegabytes
                && progressListener.equals(options.progressListener);
    }

    @Override
    public int hashCode() {
        return Objects.hash(threads, cacheMegabytes, progressListener);
    }

    @Override
    public String toString() {
        return "PerftOptions[threads=" + threads + ", cacheMegabytes=" + cacheMegabytes + "]";
    }

    private Object writeReplace() {
        return new SerialPerftOptions(threads, cacheMegabytes, progressListener.orElse(null));
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PerftOptions is read only from its serial form");
    }

    @JsonValue
    private Json toJson() {
        if (progressListener.isPresent()) {
            throw new IllegalStateException("JSON cannot hold a progress listener");
        }
        return new Json(WholeNumber.of(threads), WholeNumber.of(cacheMegabytes));
    }

    @JsonCreator
    private static PerftOptions fromJson(Json json) {
        return DEFAULTS.withThreads(asInt(json.threads(), "threads"))
                .withCacheMegabytes(asInt(json.cacheMegabytes(), "cacheMegabytes"));
    }

    @JsonForm
    private record Json(WholeNumber threads, WholeNumber cacheMegabytes) {}
}
