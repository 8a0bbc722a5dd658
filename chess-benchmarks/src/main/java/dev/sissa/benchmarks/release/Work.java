package dev.sissa.benchmarks.release;

import java.io.IOException;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a row does again and again.
 *
 * @param units how many calls, plies or nodes one pass makes
 * @param passes makes the next pass, off the clock
 */
public record Work(long units, Supplier<Pass> passes) {
    private static final int KEEP_EVERY = 256;

    @SuppressWarnings("UnusedVariable") // Storing the value is what keeps the JIT from dropping it.
    private static @Nullable Object kept;

    /** What is timed. It returns a checksum of its results, which must be the same in both releases. */
    interface Pass {
        long run() throws IOException;
    }

    /** Work whose input remembers nothing from one pass to the next, such as text. */
    static Work of(long units, Pass pass) {
        return new Work(units, () -> pass);
    }

    /** Work whose input is made anew for each pass, so that no pass finds what an earlier one left in it. */
    static <T> Work onFresh(long units, Supplier<T> inputs, ToLongFunction<T> pass) {
        return new Work(units, () -> {
            T input = inputs.get();
            return () -> pass.applyAsLong(input);
        });
    }

    /** Returns the result of a loop's turn. A few are stored, which makes the JIT build every one in full. */
    static <T> T keep(int turn, T result) {
        if (turn % KEEP_EVERY == 0) {
            kept = result;
        }
        return result;
    }
}
