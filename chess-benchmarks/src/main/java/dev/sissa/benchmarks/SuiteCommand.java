package dev.sissa.benchmarks;

import dev.sissa.chess.notation.Epd;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.perft.PerftOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks the counts of perft suites. */
@Command(name = "suite", description = "Checks EPD perft suites, whose lines read: FEN ;D1 20 ;D2 400")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class SuiteCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The suites, in UTF-8.")
    private List<Path> files;

    @Option(names = "--max-depth", paramLabel = "N", description = "Skip deeper counts (default: ${DEFAULT-VALUE}).")
    private int maxDepth = Perft.MAX_DEPTH;

    @Option(names = "--max-leaves", paramLabel = "N", description = "Skip larger counts (default: ${DEFAULT-VALUE}).")
    private long maxLeaves = 10_000_000;

    @Mixin
    private VariantSetting rules;

    @Mixin
    private PerftSettings settings;

    @Spec
    private CommandSpec spec;

    private record Count(Epd epd, int depth, long leaves) {}

    private record Suite(Path file, int positions, List<Count> counts, int skipped) {}

    @Override
    public Integer call() throws IOException {
        PerftOptions options = settings.options();
        // Every file is read first, so that a mistake in the last does not wait for the counting.
        List<Suite> suites = new ArrayList<>();
        for (Path file : files) {
            suites.add(read(file));
        }
        if (suites.stream().allMatch(suite -> suite.counts().isEmpty())) {
            throw new IllegalArgumentException("No count is within the limits; raise --max-depth or --max-leaves");
        }
        int wrong = 0;
        for (Suite suite : suites) {
            wrong += check(suite, options);
        }
        return wrong == 0 ? Main.OK : Main.WRONG_RESULT;
    }

    private Suite read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + " is a folder; name the files in it");
        }
        List<Epd> records = Epd.readAll(rules.variant(), file);
        if (records.isEmpty()) {
            throw new IllegalArgumentException(file + " holds no position");
        }
        List<Count> all = new ArrayList<>();
        for (Epd epd : records) {
            if (epd.perftCounts().isEmpty()) {
                throw new IllegalArgumentException(file + ": expected a count such as ;D1 20 in " + epd);
            }
            epd.perftCounts().forEach((depth, leaves) -> all.add(new Count(epd, depth, leaves)));
        }
        List<Count> withinLimits = all.stream()
                .filter(count -> count.depth() <= maxDepth && count.leaves() <= maxLeaves)
                .toList();
        return new Suite(file, records.size(), withinLimits, all.size() - withinLimits.size());
    }

    /** Returns the number of wrong counts. */
    private int check(Suite suite, PerftOptions options) {
        PrintWriter out = spec.commandLine().getOut();
        int wrong = 0;
        for (Count count : suite.counts()) {
            long leaves = Perft.count(count.epd().position(), count.depth(), options);
            if (leaves != count.leaves()) {
                wrong++;
                out.printf(
                        Locale.ROOT,
                        "Wrong at depth %d: expected %d, counted %d in %s%s%n",
                        count.depth(),
                        count.leaves(),
                        leaves,
                        count.epd().position(),
                        count.epd().id().map(id -> " (" + id + ")").orElse(""));
            }
        }
        out.printf(
                Locale.ROOT,
                "%s: positions %d, counts right %d, wrong %d, skipped %d%n",
                suite.file(),
                suite.positions(),
                suite.counts().size() - wrong,
                wrong,
                suite.skipped());
        return wrong;
    }
}
