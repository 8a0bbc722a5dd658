package dev.sissa.benchmarks.jmh;

import dev.sissa.chess.Position;
import dev.sissa.chess.tablebase.Endgames;
import dev.sissa.chess.tablebase.Wdl;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Solving an ending, with the smaller ones that it needs. The allocation is an upper bound on what it keeps. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class EndgamesBenchmark extends ColdBenchmark {
    /** The men beside the kings, in FEN's letters. */
    @Param({
        "P", "QQ", "QR", "QB", "QN", "RR", "RB", "RN", "BB", "BN", "NN", "Qq", "Qr", "Qb", "Qn", "Rr", "Rb", "Rn", "Bb",
        "Bn", "Nn"
    })
    public String men;

    @Benchmark
    public Optional<Wdl> solve() {
        return Endgames.builtIn().wdl(Position.fromFen("7k/8/8/8/8/8/2" + men + (6 - men.length()) + "/K7 w"));
    }
}
