package example.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkJobTest {
    private static final String GAMES = """
            [Event "Mate"]
            [EventDate "1858.??.??"]

            1. f3 e5 2. g4 {Réti would not} Qh4# 0-1

            [Event "Stalemate"]
            [FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"]

            1. Qg6 1/2-1/2

            [Event "Illegal"]

            1. e4 e5 2. Ke3 *

            [Event "Repetition"]

            1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2

            [White "No event"]

            1. e4 1-0

            """;

    @AutoClose
    private static final JavaSparkContext SPARK = SparkJob.connect();

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void talliesAsOneJvmDoesWhereverTheSplitsFall(String lineEnd, @TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("games.pgn"), GAMES.repeat(50).replace("\n", lineEnd));
        Map<String, Long> tally = Endings.tally(SPARK, file.toUri().toString(), 101);
        assertEquals(
                Map.of(
                        "0-1 CHECKMATE", 50L,
                        "1/2-1/2 STALEMATE", 50L,
                        "cannot be replayed", 50L,
                        "1/2-1/2 a draw can be claimed", 50L,
                        "1-0 still playable", 50L),
                tally);
        try (PgnReader reader = PgnReader.open(file)) {
            assertEquals(reader.entries().collect(Collectors.groupingBy(Endings::of, Collectors.counting())), tally);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5})
    void countsAsOneJvmDoes(int depth) {
        Position position = Position.chess960(0);
        assertEquals(Perft.count(position, depth), SpreadPerft.count(SPARK, position, depth));
    }
}
