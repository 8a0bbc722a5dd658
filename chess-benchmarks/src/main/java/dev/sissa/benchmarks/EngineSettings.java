package dev.sissa.benchmarks;

import dev.sissa.benchmarks.engine.Engine;
import dev.sissa.chess.engine.UciEngine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that name an engine. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
class EngineSettings {
    @Option(
            names = "--engine",
            required = true,
            paramLabel = "PATH",
            description = "A UCI engine. For counting, it must know go perft.")
    private String program;

    @Option(names = "--engine-arg", paramLabel = "ARG", description = "An argument for the engine. May be repeated.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            defaultValue = "60",
            description = "The longest wait for one answer (default: ${DEFAULT-VALUE}).")
    private int timeoutSeconds;

    Engine start() {
        return Engine.start(command(), timeout());
    }

    UciEngine startForSearches() {
        return UciEngine.start(command(), timeout());
    }

    private List<String> command() {
        return Stream.concat(Stream.of(program), arguments.stream()).toList();
    }

    Duration timeout() {
        if (timeoutSeconds < 1) {
            throw new IllegalArgumentException("--timeout must be at least 1, not " + timeoutSeconds);
        }
        return Duration.ofSeconds(timeoutSeconds);
    }
}
