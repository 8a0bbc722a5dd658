package example.spark;

import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

/** Counts a perft over many tasks. Positions are serializable, so they travel to the tasks as they are. */
final class SpreadPerft {
    private static final int PLIES_ON_THE_DRIVER = 2;
    private static final int TASKS_PER_CORE = 8;

    private SpreadPerft() {}

    static long count(JavaSparkContext spark, Position root, int depth) {
        int plies = Math.min(depth, PLIES_ON_THE_DRIVER);
        List<Position> frontier = List.of(root);
        for (int ply = 0; ply < plies; ply++) {
            frontier = frontier.stream()
                    .flatMap(position -> position.legalMoves().stream().map(position::apply))
                    .toList();
        }
        return spark.parallelize(frontier, TASKS_PER_CORE * spark.defaultParallelism())
                .map(position -> Perft.count(position, depth - plies))
                .fold(0L, Math::addExact);
    }
}
