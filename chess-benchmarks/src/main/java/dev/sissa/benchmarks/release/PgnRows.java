package dev.sissa.benchmarks.release;

import dev.sissa.benchmarks.PgnJob;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The jobs that go through the whole PGN file. */
final class PgnRows {
    static final List<Row> ALL = Stream.of(PgnJob.values()).map(PgnRows::row).toList();

    private PgnRows() {}

    private static Row row(PgnJob job) {
        return new Row(
                job.name().toLowerCase(Locale.ROOT) + "Pgn",
                job.title() + ", a game",
                corpus -> Work.of(countGames(corpus.file()), () -> job.run(corpus.file())));
    }

    private static long countGames(Path file) throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            return reader.entries().count();
        }
    }
}
