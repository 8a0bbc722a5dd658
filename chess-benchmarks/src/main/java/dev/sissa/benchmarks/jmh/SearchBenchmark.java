package dev.sissa.benchmarks.jmh;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.book.Polyglot;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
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
