package dev.sissa.benchmarks;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.perft.PerftOptions;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Counts one position. */
@Command(name = "perft", description = "Counts the leaves at a depth, and prints the time and the rate.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class PerftCommand implements Callable<Integer> {
    private static final Duration QUIET_TIME = Duration.ofSeconds(2);

    @Parameters(paramLabel = "DEPTH", description = "The number of plies, from 0 to 64.")
    private int depth;

    @Mixin
    private PositionSettings root;

    @Option(names = "--divide", description = "Also print the leaves below each move.")
    private boolean divide;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Option(names = "--no-progress", description = "Draw no progress bar on standard error.")
    private boolean noProgress;

    @Mixin
    private PerftSettings settings;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        PerftReport report;
        try (ProgressDisplay progress =
                new ProgressDisplay("perft", spec.commandLine().getErr(), QUIET_TIME)) {
            PerftOptions options = settings.options();
            report = count(root.position(), noProgress ? options : options.withProgressListener(progress));
        }
        spec.commandLine().getOut().println(json ? report.toJson() : report.toText());
        return Main.OK;
    }

    private PerftReport count(Position position, PerftOptions options) {
        long start = System.nanoTime();
        Optional<Map<Move, Long>> byMove =
                divide ? Optional.of(Perft.divide(position, depth, options)) : Optional.empty();
        long leaves = byMove.isPresent() && depth > 0
                ? byMove.get().values().stream().reduce(0L, Math::addExact)
                : Perft.count(position, depth, options);
        double seconds = (System.nanoTime() - start) / 1e9;
        return new PerftReport(position, depth, options, byMove, leaves, seconds);
    }
}
