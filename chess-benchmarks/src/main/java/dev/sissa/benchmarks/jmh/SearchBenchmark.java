package dev.sissa.benchmarks.jmh;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.book.Polyglot;
import dev.sissa.chess.tactics.Material;
import dev.sissa.chess.tactics.Tactics;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** What a search calls at each node, for each position of real games in turn. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class SearchBenchmark extends WarmBenchmark {
    /** Too many for the processor to learn their branches, and few enough to stay in its cache. */
    private static final int POSITIONS = 8192;

    /** The positions, which threads share, and the move that was played in each. */
    @State(Scope.Benchmark)
    public static class Played {
        @Param("")
        public String pgn;

        private final Position[] positions = new Position[POSITIONS];
        private final Move[] moves = new Move[POSITIONS];

        /** The positions in which a capture was played, over and over, and those captures. */
        private final Position[] beforeCaptures = new Position[POSITIONS];

        private final Move[] captures = new Move[POSITIONS];

        @Setup
        public void read() throws IOException {
            List<RealGames.Line> lines = RealGames.read(pgn);
            int filled = 0;
            for (int game = 0; filled < POSITIONS; game++) {
                RealGames.Line line = lines.get(game % lines.size());
                Position position = line.start();
                for (Move move : line.moves().subList(0, Math.min(line.moves().size(), POSITIONS - filled))) {
                    positions[filled] = position;
                    moves[filled++] = move;
                    position = position.apply(move);
                }
            }
            int[] capturing = IntStream.range(0, POSITIONS)
                    .filter(i -> positions[i].isCapture(moves[i]))
                    .toArray();
            Arrays.setAll(beforeCaptures, i -> positions[capturing[i % capturing.length]]);
            Arrays.setAll(captures, i -> moves[capturing[i % capturing.length]]);
        }
    }

    private int next;

    private Position next(Played played) {
        next = (next + 1) % POSITIONS;
        return played.positions[next];
    }

    @Benchmark
    public Position apply(Played played) {
        return next(played).apply(played.moves[next]);
    }

    @Benchmark
    public long hash64(Played played) {
        return next(played).hash64();
    }

    @Benchmark
    public long polyglotKey(Played played) {
        return Polyglot.key(next(played));
    }

    @Benchmark
    public void allMoves(Played played, Blackhole sink) {
        for (Move move : next(played).legalMoves()) {
            sink.consume(move);
        }
    }

    @Benchmark
    public void captures(Played played, Blackhole sink) {
        for (Move move : next(played).legalCaptures()) {
            sink.consume(move);
        }
    }

    @Benchmark
    public void movesOfOnePiece(Played played, Blackhole sink) {
        for (Move move : next(played).legalMovesFrom(played.moves[next].from())) {
            sink.consume(move);
        }
    }

    @Benchmark
    public Material material(Played played) {
        return Material.of(next(played));
    }

    @Benchmark
    public int exchange(Played played) {
        next = (next + 1) % POSITIONS;
        return Tactics.exchange(played.beforeCaptures[next], played.captures[next]);
    }

    @Benchmark
    public SquareSet hanging(Played played) {
        return Tactics.hanging(next(played), next % 4 < 2 ? Color.WHITE : Color.BLACK);
    }

    /** Run with {@code -t 2}, this shows what it costs that threads share positions. */
    @Benchmark
    public void applyAll(Played played, Blackhole sink) {
        applyAll(next(played), sink);
    }

    /** The worst case of that: the threads work on one position all the time. */
    @Benchmark
    public void applyAllInOnePosition(Blackhole sink) {
        applyAll(Position.initial(), sink);
    }

    private static void applyAll(Position position, Blackhole sink) {
        for (Move move : position.legalMoves()) {
            sink.consume(position.apply(move));
        }
    }
}
