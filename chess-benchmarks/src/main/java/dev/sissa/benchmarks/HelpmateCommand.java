package dev.sissa.benchmarks;

import dev.sissa.chess.Color;
import dev.sissa.chess.proof.DeadPosition;
import dev.sissa.chess.proof.Helpmate;
import dev.sissa.chess.proof.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Asks of each position in a file whether each side can still mate, and checks the answers. */
@Command(
        name = "helpmate",
        description = {
            "Decides for both sides of each position whether they can still mate.",
            "A line is a FEN, alone or after a label that names who can: WB, W-, -B or --."
        })
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class HelpmateCommand implements Callable<Integer> {
    private static final double NANOS_PER_MILLI = 1e6;

    @Parameters(paramLabel = "FILE", description = "The positions, in UTF-8. Lines that start with # are comments.")
    private Path file;

    @Option(
            names = "--budget",
            paramLabel = "NODES",
            description = "The budget of each query (default: ${DEFAULT-VALUE}, which may need a heap of 1 GB).")
    private long budget = 10_000_000;

    @Option(names = "--every", paramLabel = "N", description = "Take a sample: only every Nth position.")
    private int every = 1;

    @Option(names = "--first", paramLabel = "N", description = "Start at the Nth position.")
    private int first = 1;

    @Option(names = "--min-decided", paramLabel = "PERCENT", description = "Fail if a smaller share is decided.")
    private double minDecided;

    @Spec
    private CommandSpec spec;

    private final LongSummaryStatistics nanos = new LongSummaryStatistics();
    private final LongSummaryStatistics nodes = new LongSummaryStatistics();
    private int decided;
    private int wrong;

    @Override
    public Integer call() throws IOException {
        require(every >= 1 && first >= 1, "--every and --first must be 1 or more");
        require(minDecided >= 0 && minDecided <= 100, "--min-decided must be from 0 to 100");
        List<HelpmateCase> cases = HelpmateCase.readAll(file);
        require(!cases.isEmpty(), file + " holds no position");
        require(first <= cases.size(), "--first must be at most " + cases.size() + ", the positions in " + file);
        for (long i = first - 1L; i < cases.size(); i += every) {
            ask(cases.get((int) i), Color.WHITE);
            ask(cases.get((int) i), Color.BLACK);
        }
        return summarize();
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    private void ask(HelpmateCase asked, Color winner) {
        long start = System.nanoTime();
        Helpmate answer = Helpmate.prove(asked.position(), winner, budget);
        nanos.accept(System.nanoTime() - start);
        nodes.accept(answer.nodes());
        if (answer.verdict() == Verdict.UNKNOWN) {
            print("Unknown at line %d for %s: %s", asked.lineNumber(), winner, asked.position());
        } else {
            decided++;
        }
        Optional<String> fault =
                asked.fault(winner, answer.verdict(), answer.line(), DeadPosition.isEvident(asked.position()));
        if (fault.isPresent()) {
            wrong++;
            print("Wrong at line %d for %s: %s in %s", asked.lineNumber(), winner, fault.get(), asked.position());
        }
    }

    private int summarize() {
        long queries = nanos.getCount();
        double roundedDown = Math.floorDiv(10_000L * decided, queries) / 100.0;
        print("Queries %d, decided %d (%.2f%%), wrong %d", queries, decided, roundedDown, wrong);
        print("Nodes: mean %.0f, most %d", nodes.getAverage(), nodes.getMax());
        print(
                "Time: mean %.3f ms, longest %.1f ms, total %.1f ms",
                nanos.getAverage() / NANOS_PER_MILLI,
                nanos.getMax() / NANOS_PER_MILLI,
                nanos.getSum() / NANOS_PER_MILLI);
        boolean tooFew = 100.0 * decided / queries < minDecided;
        if (tooFew) {
            print("Fewer than %s%% were decided", minDecided);
        }
        return wrong == 0 && !tooFew ? Main.OK : Main.WRONG_RESULT;
    }

    private void print(String format, Object... values) {
        spec.commandLine().getOut().println(String.format(Locale.ROOT, format, values));
    }
}
