package example.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.KryoSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scala.Tuple2;

@ParameterizedClass
@ValueSource(classes = {JavaSerializer.class, KryoSerializer.class})
class SparkJobTest {
    private static final String GAMES = """
            [Event "Mate"]
            [EventDate "1858.??.??"]

            1. f3 e5 2. g4 {Réti would not} Qh4# 0-1

            [FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"]
            [Event "Stalemate"]

            1. Qg6 1/2-1/2

            [Event "Illegal"]

            1. e4 e5 2. Ke3 *

            [Event "Repetition"]

            1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2

            [White "No event"]

            1. e4 1-0

            """;

    private static JavaSparkContext spark;

    @Parameter
    private Class<?> serializer;

    @BeforeParameterizedClassInvocation
    static void connect(Class<?> serializer) {
        spark = SparkJob.connect(new SparkConf().set("spark.serializer", serializer.getName()));
    }

    @AfterParameterizedClassInvocation
    static void disconnect() {
        spark.close();
    }

    @Test
    void valuesAreKeysInAShuffle() {
        assertEquals(serializer, spark.env().serializer().getClass());
        Game mate = Game.start().play("f3 e5 g4 Qh4#");
        List<Object> keys = List.of(
                Move.parse("e2e4"),
                mate,
                mate.position(),
                mate.position().repetitionKey(),
                mate.position().toSetup(),
                mate.rulebook(),
                mate.outcome().orElseThrow(),
                Position.initial().legalMoves(),
                PgnGame.parse("1. e4 {best} (1. d4) *"));
        List<Object> fourOfEach = keys.stream()
                .flatMap(key -> Collections.nCopies(4, key).stream())
                .toList();
        List<Tuple2<Object, Integer>> counts = spark.parallelize(fourOfEach, fourOfEach.size())
                .mapToPair(key -> new Tuple2<>(key, 1))
                .reduceByKey(Integer::sum, 3)
                .collect();
        assertEquals(keys.stream().map(key -> new Tuple2<>(key, 4)).collect(Collectors.toSet()), Set.copyOf(counts));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void talliesAsOneJvmDoesWhereverTheSplitsFall(String lineEnd, @TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("games.pgn"), GAMES.repeat(50).replace("\n", lineEnd));
        Map<String, Long> tally = Endings.tally(spark, file, 37);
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
        assertEquals(Perft.count(position, depth), SpreadPerft.count(spark, position, depth));
    }
}
