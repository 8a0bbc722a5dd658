package dev.sissa.benchmarks;

import dev.sissa.benchmarks.engine.Disagreement;
import dev.sissa.benchmarks.engine.DivideWalk;
import dev.sissa.benchmarks.engine.Engine;
import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Finds a fault in an engine's move generator. */
@Command(name = "diff", description = "Finds the first position and move on which a UCI engine and Sissa disagree.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class DiffCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "DEPTH",
            description = "How many plies to look ahead (default: ${DEFAULT-VALUE}).")
    private int maxDepth = 5;

    @Mixin
    private PositionSettings root;

    @Mixin
    private EngineSettings settings;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        if (maxDepth < 1 || maxDepth > Perft.MAX_DEPTH) {
            throw new IllegalArgumentException("The depth must be from 1 to " + Perft.MAX_DEPTH + ", not " + maxDepth);
        }
        Position position = root.position();
        PrintWriter out = spec.commandLine().getOut();
        try (Engine engine = settings.start()) {
            DivideWalk walk = new DivideWalk(engine, position);
            // Deepening a ply at a time finds the shallowest fault, and costs little more.
            for (int depth = 1; depth <= maxDepth; depth++) {
                Optional<Disagreement> found = walk.search(depth);
                if (found.isPresent()) {
                    print(found.get(), out);
                    return Main.WRONG_RESULT;
                }
            }
            out.println(engine.name() + " agrees with Sissa to depth " + maxDepth + ".");
            return Main.OK;
        }
    }

    private static void print(Disagreement found, PrintWriter out) {
        out.println("FEN:   " + found.position().toFen());
        if (!found.line().isEmpty()) {
            out.println("After: " + String.join(" ", found.line()));
        }
        out.println("Move:  " + found.move());
        out.println(found.problem());
    }
}
