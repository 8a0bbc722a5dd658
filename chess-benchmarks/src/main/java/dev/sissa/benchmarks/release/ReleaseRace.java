package dev.sissa.benchmarks.release;

import dev.sissa.benchmarks.yardstick.Jvm;
import dev.sissa.benchmarks.yardstick.Ratio;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * Times rows on this build and on an earlier release, which take turns. A figure is the best pass of all the rounds.
 *
 * @param turn how long a side repeats a row before the other has its turn
 */
public record ReleaseRace(Path release, List<Row> rows, int rounds, Duration turn) {
    private static final int WARM_UP_ROUNDS = 3;
    private static final String LINE = "%-14s%-44s%11s%9s%7s%15s%11s%s%n";

    /** Prints the table, a row at a time, and returns whether both sides had the same results. */
    public boolean run(Corpus corpus, PrintWriter out) throws IOException {
        try (Contender earlier = new Contender(release.toString(), Jvm.CURRENT.withLibrary(release), corpus, turn);
                Contender current = new Contender("This build", Jvm.CURRENT, corpus, turn)) {
            out.printf(
                    Locale.ROOT,
                    "%s: games %d, positions %d, JDK %d, against %s%n",
                    corpus.file().getFileName(),
                    corpus.games().size(),
                    corpus.plies(),
                    Runtime.version().feature(),
                    release.getFileName());
            out.printf(LINE, "Row", "Work", "Release ns", "Now ns", "Times", "Release bytes", "Now bytes", "");
            boolean agree = true;
            for (Row row : rows) {
                agree &= race(row, earlier, current, out);
            }
            return agree;
        }
    }

    private boolean race(Row row, Contender earlier, Contender current, PrintWriter out) throws IOException {
        Timing before = earlier.takeTurn(row);
        Timing now = current.takeTurn(row);
        for (int round = 1; round < WARM_UP_ROUNDS + rounds; round++) {
            before = before.orFaster(earlier.takeTurn(row));
            now = now.orFaster(current.takeTurn(row));
        }
        boolean agree = now.didSameWorkAs(before);
        out.printf(
                LINE,
                row.name(),
                row.title(),
                figure(before.nanosPerUnit()),
                figure(now.nanosPerUnit()),
                new Ratio(row.name(), before.nanosPerUnit() / now.nanosPerUnit()).digits(),
                figure(before.bytesPerUnit()),
                figure(now.bytesPerUnit()),
                agree ? "" : "  The results differ");
        return agree;
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }
}
