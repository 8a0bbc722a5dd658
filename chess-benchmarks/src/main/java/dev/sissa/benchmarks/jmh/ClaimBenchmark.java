package dev.sissa.benchmarks.jmh;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import java.util.List;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Claims under the classic rules, in positions that are full of checks. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class ClaimBenchmark extends ColdBenchmark {
    @Param({"r1k3n1/4pB1P/q4pQ1/b6B/5N2/3R4/1p4QK/1R5R w - - 5 74", "1rk4r/2p5/2R3B1/5P2/1n6/7p/6QK/1R6 w - - 5 74"})
    public String fen;

    @Benchmark
    public List<Move> movesAllowingClaim() {
        return game().movesAllowingClaim(DrawReason.PERPETUAL_CHECK);
    }

    @Benchmark
    public Set<DrawReason> claimableDraws() {
        return game().claimableDraws();
    }

    private Game game() {
        return Game.startingFrom(Position.fromFen(fen), Rulebook.classic());
    }
}
