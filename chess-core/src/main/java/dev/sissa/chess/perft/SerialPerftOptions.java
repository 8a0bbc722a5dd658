package dev.sissa.chess.perft;

import java.io.Serializable;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What a stream holds in place of {@link PerftOptions}. Stored streams depend on the names of this record and its parts. */
record SerialPerftOptions(
        int threads, int cacheMegabytes, @Nullable DoubleConsumer listener) implements Serializable {
    private Object readResolve() {
        PerftOptions options = PerftOptions.defaults().withThreads(threads).withCacheMegabytes(cacheMegabytes);
        return listener == null ? options : options.withProgressListener(listener);
    }
}
