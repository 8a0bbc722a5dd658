package dev.sissa.benchmarks;

import java.util.Arrays;

/** Sums up the rounds of a race. */
final class Timings {
    private Timings() {}

    static double median(long[] nanos) {
        long[] sorted = Arrays.stream(nanos).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2.0;
    }
}
