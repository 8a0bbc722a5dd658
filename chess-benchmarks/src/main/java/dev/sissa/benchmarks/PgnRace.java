package dev.sissa.benchmarks;

import dev.sissa.benchmarks.yardstick.Ratio;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads and writes one PGN file in several ways, by turns with {@code pgn-extract -r -s}, which only reads it. */
final class PgnRace {
    private static final Duration WARM_UP = Duration.ofSeconds(6);
    private static final double NANOS_PER_SECOND = 1e9;

    /** Sissa goes through the file so often in a round, which makes its turns about as long as those of pgn-extract. */
    private static final int PASSES = 8;

    /** The median speeds in bytes of the file a second, and the number of games that Sissa read in each round. */
    record Result(
            double reading,
            double parallel,
            double inOrder,
            double twoReaders,
            double writing,
            double pgnExtract,
            long games) {
        String toText() {
            return String.format(
                            Locale.ROOT,
                            "PGN, %d games: Sissa %.1f MB/s, pgn-extract %.1f MB/s, ratio %s%n",
                            games,
                            reading / 1e6,
                            pgnExtract / 1e6,
                            ratio(reading, pgnExtract))
                    + String.format(
                            "  parallel: %s times one thread, and %s in order; two separate readers give %s%n",
                            ratio(parallel, reading), ratio(inOrder, reading), ratio(twoReaders, reading))
                    + String.format("  toPgn(): %s times as fast as pgn-extract reads%n", ratio(writing, pgnExtract));
        }

        private static String ratio(double speed, double baseline) {
            return new Ratio("", speed / baseline).digits();
        }
    }

    private interface Job {
        void run() throws IOException, InterruptedException;
    }

    private PgnRace() {}

    /** Fails at a bad game, since the two would not be doing the same work. */
    static Result run(String pgnExtract, Path file, int rounds) throws IOException, InterruptedException {
        if (rounds < 1) {
            throw new IllegalArgumentException("A race needs at least one round, not " + rounds);
        }
        List<PgnGame> games = new ArrayList<>();
        read(file, all -> all.forEach(games::add));
        LongAdder sink = new LongAdder();
        Consumer<PgnGame> use = game -> sink.add(game.tags().size());
        List<Job> jobs = List.of(
                () -> read(file, all -> all.forEach(use)),
                () -> read(file, all -> all.parallel().forEach(use)),
                () -> read(file, all -> all.parallel().forEachOrdered(use)),
                () -> readTwiceAtOnce(file, use),
                () -> games.forEach(game -> sink.add(game.toPgn().length())),
                () -> readWithPgnExtract(pgnExtract, file));
        long warmAt = System.nanoTime() + Math.min(WARM_UP.toNanos(), Files.size(file) * 10_000);
        while (System.nanoTime() - warmAt < 0) {
            for (Job job : jobs.subList(0, jobs.size() - 1)) {
                job.run();
            }
        }
        long[][] nanos = new long[jobs.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int job = 0; job < jobs.size(); job++) {
                long start = System.nanoTime();
                int passes = job < jobs.size() - 1 ? PASSES : 1;
                for (int pass = 0; pass < passes; pass++) {
                    jobs.get(job).run();
                }
                nanos[job][round] = (System.nanoTime() - start) / passes;
            }
        }
        long bytes = Files.size(file);
        double[] speeds = Stream.of(nanos)
                .mapToDouble(times -> bytes * NANOS_PER_SECOND / Timings.median(times))
                .toArray();
        return new Result(speeds[0], speeds[1], speeds[2], 2 * speeds[3], speeds[4], speeds[5], games.size());
    }

    private static void read(Path file, Consumer<Stream<PgnGame>> use) throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            use.accept(reader.games());
        }
    }

    /** The most that the machine gives for a second thread. */
    private static void readTwiceAtOnce(Path file, Consumer<PgnGame> use) throws IOException {
        ForkJoinTask<Path> other = ForkJoinPool.commonPool().submit(() -> {
            read(file, all -> all.forEach(use));
            return file;
        });
        read(file, all -> all.forEach(use));
        other.join();
    }

    private static void readWithPgnExtract(String pgnExtract, Path file) throws IOException, InterruptedException {
        int status = new ProcessBuilder(
                        pgnExtract, "-r", "-s", file.toAbsolutePath().toString())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IOException(pgnExtract + " ended with status " + status + " on " + file);
        }
    }
}
