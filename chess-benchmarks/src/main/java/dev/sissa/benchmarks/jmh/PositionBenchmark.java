package dev.sissa.benchmarks.jmh;

import dev.sissa.benchmarks.yardstick.Yardstick;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Single calls on a position. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class PositionBenchmark extends WarmBenchmark {
    @Param
    public Yardstick yardstick;

    private Position position;
    private String fen;
    private List<Move> listed;
    private Move[] moves;
    private int next;

    @Setup
    public void prepare() {
        position = yardstick.position();
        fen = position.toFen();
        listed = position.legalMoves();
        moves = listed.toArray(Move[]::new);
    }

    @Benchmark
    public int legalMovesCounted() {
        return position.legalMoves().size();
    }

    @Benchmark
    public void legalMovesListed(Blackhole sink) {
        for (Move move : position.legalMoves()) {
            sink.consume(move);
        }
    }

    /** Iteration alone, over a list that is already made. */
    @Benchmark
    public void iterate(Blackhole sink) {
        for (Move move : listed) {
            sink.consume(move);
        }
    }

    /** Each legal move in turn. */
    @Benchmark
    public Position apply() {
        next = next + 1 == moves.length ? 0 : next + 1;
        return position.apply(moves[next]);
    }

    @Benchmark
    public Position fromFen() {
        return Position.fromFen(position.variant(), fen);
    }

    @Benchmark
    public String toFen() {
        return position.toFen();
    }
}
