package dev.sissa.benchmarks;

import dev.sissa.chess.perft.PerftOptions;
import dev.sissa.chess.perft.PerftPath;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that counts. */
final class PerftSettings {
    @Option(names = "--threads", paramLabel = "N", description = "Count on this many threads (default: 1).")
    int threads = 1;

    @Option(
            names = "--cache",
            paramLabel = "MB",
            description = "Keep subtrees in a cache of this size (default: none).")
    int cacheMegabytes;

    @Option(
            names = "--path",
            paramLabel = "scalar|vector",
            description = "Force a path. By default a long count takes the vector path if Java 21 or later was started"
                    + " with --add-modules jdk.incubator.vector.")
    private @Nullable PerftPath path;

    PerftOptions options() {
        PerftOptions options = PerftOptions.defaults().withThreads(threads).withCacheMegabytes(cacheMegabytes);
        return path == null ? options : options.withPath(path);
    }
}
