package dev.sissa.benchmarks.jmh;

import dev.sissa.benchmarks.yardstick.ApiPerft;
import dev.sissa.benchmarks.yardstick.Yardstick;
import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One perft, a ply short of the yardstick's depth. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class PerftBenchmark extends WarmBenchmark {
    @Param
    public Yardstick yardstick;

    private Position position;
    private int depth;

    @Setup
    public void prepare() {
        position = yardstick.position();
        depth = yardstick.depth() - 1;
    }

    @Benchmark
    public long apiCountingLastPly() {
        return ApiPerft.countingLastPly(position, depth);
    }

    @Benchmark
    public long apiPlayingEveryLeaf() {
        return ApiPerft.playingEveryLeaf(position, depth);
    }

    @Benchmark
    public long perftCount() {
        return Perft.count(position, depth);
    }
}
