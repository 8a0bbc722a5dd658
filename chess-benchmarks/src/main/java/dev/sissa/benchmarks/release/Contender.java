package dev.sissa.benchmarks.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sissa.benchmarks.yardstick.Jvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;

/** One release of the library, in a JVM of its own that times rows when it is asked. */
final class Contender implements AutoCloseable {
    private final String name;
    private final Process process;
    private final PrintWriter requests;
    private final BufferedReader answers;

    Contender(String name, Jvm jvm, Corpus corpus, Duration turn) throws IOException {
        this.name = name;
        this.process = new ProcessBuilder(jvm.command(RowServer.class, corpus.file(), corpus.plies(), turn))
                .redirectError(Redirect.INHERIT)
                .start();
        this.requests = new PrintWriter(process.outputWriter(UTF_8), true);
        this.answers = process.inputReader(UTF_8);
    }

    Timing takeTurn(Row row) throws IOException {
        requests.println(row.name());
        // The JVM prints its own warnings among the answers.
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.matches(Timing.PATTERN)) {
                return Timing.parse(line);
            }
            System.err.println(line);
        }
        throw new IOException(name + " could not run the row " + row.name());
    }

    @Override
    public void close() {
        process.destroy();
    }
}
