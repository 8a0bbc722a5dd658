package dev.sissa.benchmarks.jmh;

import dev.sissa.chess.Move;
import dev.sissa.chess.pgn.PgnCursor;
import dev.sissa.chess.pgn.PgnGame;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Whether an edit costs more in a larger tree, and whether merging is linear. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class EditingBenchmark extends WarmBenchmark {
    private static final int DEPTH = 20;
    private static final int PLIES_A_GAME = 50;
    private static final int CHOICES = 3;

    @Param({"1000", "100000"})
    public int nodes;

    private List<PgnGame> games;
    private PgnCursor deep;

    @Setup
    public void grow() {
        Random random = new Random(1);
        games = Stream.generate(() -> randomGame(random))
                .limit(nodes / PLIES_A_GAME)
                .toList();
        deep = mergeAll().cursor();
        for (Move move : games.get(games.size() - 1).moves().subList(0, DEPTH)) {
            deep = deep.play(move);
        }
    }

    private static PgnGame randomGame(Random random) {
        PgnCursor cursor = PgnGame.parse("*").cursor();
        while (cursor.ply() < PLIES_A_GAME && cursor.position().legalMoveCount() > 0) {
            List<Move> moves = cursor.position().legalMoves();
            cursor = cursor.play(moves.get(random.nextInt(Math.min(CHOICES, moves.size()))));
        }
        return cursor.game();
    }

    /** An edit, and the whole game that it makes. */
    @Benchmark
    public PgnGame annotate() {
        return deep.withNode(node -> node.plusNag(1)).game();
    }

    @Benchmark
    public PgnGame promoteToMainLine() {
        return deep.promoteToMainLine().game();
    }

    @Benchmark
    public PgnGame mergeAll() {
        return games.stream().reduce(PgnGame::merge).orElseThrow();
    }
}
