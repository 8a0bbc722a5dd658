package dev.sissa.benchmarks;

import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Reads one PGN file into checked games, by turns with Sissa on one thread and with {@code pgn-extract -r -s}. */
final class PgnRace {
    private static final Duration WARM_UP = Duration.ofSeconds(3);
    private static final double NANOS_PER_SECOND = 1e9;

    /** The median speeds, and the number of games that Sissa read in each round. */
    record Result(double sissaBytesPerSecond, double pgnExtractBytesPerSecond, long games) {
        double ratio() {
            return sissaBytesPerSecond / pgnExtractBytesPerSecond;
        }
    }

    private PgnRace() {}

    /** Fails at a bad game, since the two would not be doing the same work. */
    static Result run(String pgnExtract, Path file, int rounds) throws IOException, InterruptedException {
        if (rounds < 1) {
            throw new IllegalArgumentException("A race needs at least one round, not " + rounds);
        }
        long warmAt = System.nanoTime() + WARM_UP.toNanos();
        long games = readWithSissa(file);
        readWithPgnExtract(pgnExtract, file);
        while (System.nanoTime() - warmAt < 0) {
            readWithSissa(file);
        }
        long[] ours = new long[rounds];
        long[] theirs = new long[rounds];
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            readWithSissa(file);
            long between = System.nanoTime();
            readWithPgnExtract(pgnExtract, file);
            theirs[round] = System.nanoTime() - between;
            ours[round] = between - start;
        }
        long bytes = Files.size(file);
        return new Result(bytes / medianSeconds(ours), bytes / medianSeconds(theirs), games);
    }

    private static long readWithSissa(Path file) throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            long games = 0;
            while (reader.read().isPresent()) {
                games++;
            }
            return games;
        }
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

    private static double medianSeconds(long[] nanos) {
        return Timings.median(nanos) / NANOS_PER_SECOND;
    }
}
