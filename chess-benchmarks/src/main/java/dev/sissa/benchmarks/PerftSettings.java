package dev.sissa.benchmarks;

import dev.sissa.chess.perft.PerftOptions;
import picocli.CommandLine.Option;

/** The options of every command that counts. */
final class PerftSettings {
    @Option(names = "--threads", paramLabel = "N", description = "Count on this many threads (default: 1).")
    private int threads = 1;

    @Option(
            names = "--cache",
            paramLabel = "MB",
            description = "Keep subtrees in a cache of this size (default: none).")
    private int cacheMegabytes;

    PerftOptions options() {
        return PerftOptions.defaults().withThreads(threads).withCacheMegabytes(cacheMegabytes);
    }
}
