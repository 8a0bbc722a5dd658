package example.spark;

import dev.sissa.chess.Position;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Tallies how the games of a PGN file ended, then counts a perft. The arguments are the file and the depth. */
public final class SparkJob {
    private static final int TASKS_A_CORE = 4;

    private SparkJob() {}

    public static void main(String[] args) throws IOException {
        int depth = Integer.parseInt(args[1]);
        try (JavaSparkContext spark = connect(new SparkConf())) {
            Endings.tally(spark, Path.of(args[0]), TASKS_A_CORE * spark.defaultParallelism())
                    .forEach((ending, games) -> System.out.printf("%9d  %s%n", games, ending));
            System.out.println("Perft " + depth + ": " + SpreadPerft.count(spark, Position.initial(), depth));
        }
    }

    /** Joins the cluster that spark-submit names. Without one it runs in this JVM, out of the network's reach. */
    static JavaSparkContext connect(SparkConf conf) {
        conf.setAppName("Sissa example").set("spark.kryo.registrator", SissaKryo.class.getName());
        if (!conf.contains("spark.master")) {
            conf.setMaster("local[2]")
                    .set("spark.driver.bindAddress", "127.0.0.1")
                    .set("spark.driver.host", "127.0.0.1")
                    .set("spark.ui.enabled", "false");
        }
        return new JavaSparkContext(conf);
    }
}
