package dev.sissa.benchmarks.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** A child process that is sent lines and answers in lines, within a time limit. */
final class EngineProcess implements AutoCloseable {
    /** Bounds the memory that an engine which never stops printing can take. */
    private static final int UNREAD_LINES = 10_000;

    private final String program;
    private final Process process;
    private final PrintWriter input;
    private final Thread reader = new Thread(this::readOutput, "engine output");

    /** An empty element marks the end. */
    private final BlockingQueue<Optional<String>> output = new LinkedBlockingQueue<>(UNREAD_LINES);

    EngineProcess(List<String> command) {
        program = command.get(0);
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new EngineException(program, "cannot be started. " + e.getMessage());
        }
        input = new PrintWriter(process.outputWriter(UTF_8), true);
        reader.setDaemon(true);
        reader.start();
    }

    private void readOutput() {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                output.put(Optional.of(line.strip()));
            }
            output.put(Optional.empty());
        } catch (IOException | InterruptedException e) {
            output.clear(); // only close() causes either, and then nobody is listening
        }
    }

    /** A line that a dead engine cannot take is noticed by the next {@link #ask}. */
    void tell(String command) {
        input.println(command);
    }

    /**
     * Sends a command, and hands each line of the answer to a reader until that returns a result.
     *
     * @param silence what it means if the time runs out
     */
    <T> T ask(String command, Duration limit, String silence, Function<String, Optional<T>> answerReader) {
        long deadline = System.nanoTime() + limit.toNanos();
        tell(command);
        String lastWords = "";
        try {
            while (true) {
                long left = deadline - System.nanoTime();
                Optional<String> line = left > 0 ? output.poll(left, TimeUnit.NANOSECONDS) : null;
                if (line == null) {
                    throw failure("did not answer \"" + command + "\" within " + limit.toSeconds() + " s: " + silence
                            + lastWords);
                }
                if (line.isEmpty()) {
                    String code = process.waitFor(1, TimeUnit.SECONDS) ? " with exit code " + process.exitValue() : "";
                    throw failure("ended" + code + " before it answered \"" + command + "\"" + lastWords);
                }
                Optional<T> result = answerReader.apply(line.get());
                if (result.isPresent()) {
                    return result.get();
                }
                lastWords = line.get().isEmpty() ? lastWords : ". Its last line: " + line.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure("was interrupted");
        }
    }

    EngineException failure(String problem) {
        return new EngineException(program, problem);
    }

    @Override
    public void close() {
        reader.interrupt();
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}
