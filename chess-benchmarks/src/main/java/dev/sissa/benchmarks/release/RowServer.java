package dev.sissa.benchmarks.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;

/** The program that a {@link Contender} runs. For each row that it is told, it takes a turn and prints the best pass. */
final class RowServer {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private RowServer() {}

    /** The arguments are the PGN file, the number of plies to read, and the length of a turn. */
    public static void main(String[] args) throws IOException {
        Corpus corpus = Corpus.read(Path.of(args[0]), Integer.parseInt(args[1]));
        Duration turn = Duration.parse(args[2]);
        BufferedReader names = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        String name = names.readLine();
        while (name != null) {
            Row row = Rows.named(name).get(0);
            Work work = row.preparation().prepare(corpus);
            // The input is moved now, once, and not by a collection in the middle of a pass.
            System.gc();
            do {
                System.out.println(bestPass(work, turn).toLine());
                name = names.readLine();
            } while (row.name().equals(name));
        }
    }

    private static Timing bestPass(Work work, Duration turn) throws IOException {
        long start = System.nanoTime();
        Timing best = time(work);
        while (System.nanoTime() - start < turn.toNanos()) {
            best = best.orFaster(time(work));
        }
        return best;
    }

    private static Timing time(Work work) throws IOException {
        Work.Pass pass = work.passes().get();
        long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        long checksum = pass.run();
        long nanos = System.nanoTime() - start;
        return new Timing(work.units(), checksum, nanos, THREADS.getCurrentThreadAllocatedBytes() - bytesBefore);
    }
}
