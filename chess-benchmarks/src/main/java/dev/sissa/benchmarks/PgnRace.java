package dev.sissa.benchmarks;

import dev.sissa.benchmarks.yardstick.Ratio;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;

/** Reads and writes a PGN file in several ways, by turns with {@code pgn-extract -r -s}, which only reads it. */
final class PgnRace {
    /** A smaller file is repeated, so that starting pgn-extract is a small part of its time. */
    private static final long LEAST_BYTES = 20_000_000;

    private static final int WARM_UP_PASSES = 4;

    /** Sissa goes through the file so often in a round, since one pass is too short to time well. */
    private static final int PASSES = 2;

    /** It returns a number that depends on all its work, so that the JIT can leave none out. */
    private interface Job {
        long run() throws IOException;
    }

    /** A row with several threads is compared with the first row, and any other with pgn-extract. */
    private record Row(String name, boolean severalThreads, Job job) {}

    private final Path file;
    private long games;

    private PgnRace(Path file) {
        this.file = file;
    }

    /** Returns a table of median speeds. It fails at a bad game, since the two would not be doing the same work. */
    static String run(String pgnExtract, Path source, int rounds) throws IOException, InterruptedException {
        timePgnExtract(pgnExtract, source); // A missing program fails at once.
        Path copies = Files.createTempFile("sissa", ".pgn");
        try {
            try (OutputStream out = Files.newOutputStream(copies)) {
                for (long bytes = 0; bytes < LEAST_BYTES; bytes += Files.size(source) + 1) {
                    Files.copy(source, out);
                    out.write('\n');
                }
            }
            return source.getFileName() + new PgnRace(copies).race(pgnExtract, rounds);
        } finally {
            Files.delete(copies);
        }
    }

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (PgnJob job : PgnJob.values()) {
            rows.add(new Row(job.title(), job == PgnJob.MAP, () -> job.run(file)));
        }
        rows.add(new Row("two readers, each on half", true, this::readTwiceAtOnce));
        return rows;
    }

    private String race(String pgnExtract, int rounds) throws IOException, InterruptedException {
        try (PgnReader reader = PgnReader.open(file)) {
            games = reader.games().count();
        }
        List<Row> rows = rows();
        for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
            for (Row row : rows) {
                row.job().run();
            }
        }
        long[] baseline = new long[rounds];
        long[][] nanos = new long[rows.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            baseline[round] = timePgnExtract(pgnExtract, file);
            for (int row = 0; row < rows.size(); row++) {
                long start = System.nanoTime();
                for (int pass = 0; pass < PASSES; pass++) {
                    rows.get(row).job().run();
                }
                nanos[row][round] = (System.nanoTime() - start) / PASSES;
            }
        }
        StringBuilder table = new StringBuilder(
                String.format(Locale.ROOT, ", repeated to %d games: pgn-extract %.1f MB/s%n", games, speed(baseline)));
        for (int row = 0; row < rows.size(); row++) {
            boolean threaded = rows.get(row).severalThreads();
            table.append(String.format(
                    Locale.ROOT,
                    "  %-30s%8.1f MB/s%7s times %s%n",
                    rows.get(row).name(),
                    speed(nanos[row]),
                    new Ratio("", speed(nanos[row]) / speed(threaded ? nanos[0] : baseline)).digits(),
                    threaded ? "one thread" : "pgn-extract"));
        }
        return table.toString();
    }

    /** In megabytes a second. */
    private double speed(long[] nanos) throws IOException {
        return Files.size(file) * 1e3 / Timings.median(nanos);
    }

    /** This is the most that the machine gives for a second thread. */
    private long readTwiceAtOnce() throws IOException {
        ForkJoinTask<Long> other = ForkJoinPool.commonPool().submit(this::readHalf);
        return readHalf() + other.join();
    }

    private long readHalf() throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            return reader.games()
                    .limit(games / 2)
                    .mapToLong(PgnJob::lastMoveNumber)
                    .sum();
        }
    }

    private static long timePgnExtract(String pgnExtract, Path file) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = new ProcessBuilder(
                        pgnExtract, "-r", "-s", file.toAbsolutePath().toString())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IOException(pgnExtract + " ended with status " + status + " on " + file);
        }
        return System.nanoTime() - start;
    }
}
