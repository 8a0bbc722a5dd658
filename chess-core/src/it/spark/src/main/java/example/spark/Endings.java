package example.spark;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.pgn.PgnEntry;
import dev.sissa.chess.pgn.PgnFile;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnPart;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaSparkContext;

/** Tallies how the games of a PGN file ended. Every worker must see the file under the same path. */
final class Endings {
    private Endings() {}

    static Map<String, Long> tally(JavaSparkContext spark, Path path, int tasks) throws IOException {
        try (PgnFile file = PgnFile.open(path)) {
            return new TreeMap<>(spark.parallelize(file.split(tasks), tasks)
                    .flatMap(part -> endingsIn(part).iterator())
                    .countByValue());
        }
    }

    private static List<String> endingsIn(PgnPart part) throws IOException {
        try (PgnReader reader = part.open()) {
            return reader.entries().map(Endings::of).toList();
        }
    }

    /** The result as recorded, and what the board shows. */
    static String of(PgnEntry entry) {
        try {
            PgnGame record = entry.game();
            return record.result() + " " + onTheBoard(record.toGame().withoutOutcome());
        } catch (ChessException bad) {
            return "cannot be replayed";
        }
    }

    private static String onTheBoard(Game game) {
        return game.outcome()
                .map(outcome -> outcome instanceof Outcome.Win win
                        ? win.reason().name()
                        : ((Outcome.Draw) outcome).reason().name())
                .orElseGet(() -> game.claimableDraws().isEmpty() ? "still playable" : "a draw can be claimed");
    }
}
