package example.spark;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.pgn.PgnEntry;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Tallies how the games of a UTF-8 PGN file ended. The file is cut before lines that begin with an Event tag, so that
 * tag must be the first of its game, as it is in export format.
 */
final class Endings {
    private static final String BETWEEN_GAMES = "\n[Event \"";

    private Endings() {}

    static Map<String, Long> tally(JavaSparkContext spark, String path, long splitBytes) {
        Configuration input = new Configuration(spark.hadoopConfiguration());
        input.set("textinputformat.record.delimiter", BETWEEN_GAMES);
        input.setLong(TextInputFormat.SPLIT_MAXSIZE, splitBytes);
        return new TreeMap<>(spark.newAPIHadoopFile(path, TextInputFormat.class, LongWritable.class, Text.class, input)
                .flatMap(piece -> endingsIn(piece._1().get(), piece._2()).iterator())
                .countByValue());
    }

    private static List<String> endingsIn(long offset, Text piece) throws IOException {
        ByteArrayOutputStream pgn = new ByteArrayOutputStream();
        if (offset > 0) {
            // Hadoop has taken the delimiter off.
            pgn.writeBytes(BETWEEN_GAMES.getBytes(StandardCharsets.UTF_8));
        }
        pgn.write(piece.getBytes(), 0, piece.getLength());
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(pgn.toByteArray()), StandardCharsets.UTF_8)) {
            return reader.entries().map(Endings::of).toList();
        }
    }

    /** The result as recorded, and what the board shows. */
    static String of(PgnEntry entry) {
        try {
            PgnGame record = entry.game();
            return record.result() + " " + onTheBoard(record.toGame());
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
