package dev.sissa.benchmarks.jmh;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnLine;
import dev.sissa.chess.pgn.PgnNode;
import dev.sissa.chess.pgn.PgnOptions;
import dev.sissa.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Reading and writing a whole PGN file that is held in memory. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class PgnBenchmark extends WarmBenchmark {
    private static final String RANDOM = "random";
    private static final int RANDOM_GAMES = 2_000;
    private static final int RANDOM_PLIES = 90;

    /** The path of a file in UTF-8, given as {@code -p file=games.pgn}; by default, games of random moves. */
    @Param(RANDOM)
    public String file = RANDOM;

    private byte[] bytes = new byte[0];
    private List<PgnGame> games = List.of();

    @Setup
    public void prepare() throws IOException {
        bytes = file.equals(RANDOM) ? randomGames() : Files.readAllBytes(Path.of(file));
        games = reader().games().toList();
    }

    private static byte[] randomGames() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int game = 0; game < RANDOM_GAMES; game++) {
            List<Move> moves = new ArrayList<>();
            Position position = Position.initial();
            while (moves.size() < RANDOM_PLIES && position.legalMoveCount() > 0) {
                Move move = position.legalMoves().get(random.nextInt(position.legalMoveCount()));
                moves.add(move);
                position = position.apply(move);
            }
            text.append(PgnGame.of(
                            Position.initial(),
                            PgnLine.of(moves.stream().map(PgnNode::of).toList()))
                    .toPgn());
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private PgnReader reader() {
        return PgnReader.of(new ByteArrayInputStream(bytes), PgnOptions.defaults());
    }

    @Benchmark
    public void read(Blackhole sink) {
        reader().games().forEach(sink::consume);
    }

    @Benchmark
    public int readInParallel() {
        return reader().games()
                .parallel()
                .mapToInt(game -> game.finalPosition().moveNumber())
                .sum();
    }

    @Benchmark
    public void readTagsOnly(Blackhole sink) {
        reader().entries().forEach(entry -> sink.consume(entry.tags()));
    }

    @Benchmark
    public void write(Blackhole sink) {
        games.forEach(game -> sink.consume(game.toPgn()));
    }
}
