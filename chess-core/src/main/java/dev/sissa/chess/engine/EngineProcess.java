package dev.sissa.chess.engine;

import dev.sissa.chess.engine.EngineException.Reason;
import dev.sissa.chess.text.OneLine;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A child process that is sent lines and answers in lines. No call blocks on its pipes: each has a thread of its own.
 * Every failure closes it.
 */
final class EngineProcess implements AutoCloseable {
    /** How often a wait looks whether the process has died while a child of its own keeps the pipe open. */
    private static final long GLANCE = TimeUnit.MILLISECONDS.toNanos(50);

    private static final long MILLIS_TO_QUIT = 500;

    private final String program;
    private final Output output = new Output();
    private final BlockingQueue<String> commands = new LinkedBlockingQueue<>();
    private final Process process;
    private final ProcessTree tree;
    private final Thread answerReader;
    private final Thread errorReader;
    private final Thread writer;
    private volatile boolean closed;

    private interface Pump {
        void run() throws IOException, InterruptedException;
    }

    EngineProcess(List<String> command) {
        if (command.isEmpty()) {
            throw new IllegalArgumentException("The command needs at least the engine's program");
        }
        this.program = command.get(0);
        try {
            process = new ProcessBuilder(command).start();
        } catch (IOException e) {
            throw new EngineException(Reason.CANNOT_START, describe("cannot be started. " + e.getMessage()), List.of());
        }
        tree = new ProcessTree(process);
        answerReader = started("output", () -> output.read(process.getInputStream(), true));
        errorReader = started("errors", () -> output.read(process.getErrorStream(), false));
        writer = started("input", this::writeCommands);
    }

    private static Thread started(String stream, Pump pump) {
        Thread thread = new Thread(
                () -> {
                    try {
                        pump.run();
                    } catch (IOException | InterruptedException ended) {
                        // The process has died or is being closed, and whoever waits for an answer says so.
                    }
                },
                "chess engine " + stream);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void writeCommands() throws IOException, InterruptedException {
        try (Writer input = new OutputStreamWriter(process.getOutputStream(), StandardCharsets.UTF_8)) {
            String command;
            do {
                command = commands.take();
                input.write(command + "\n");
                input.flush();
            } while (!command.equals("quit"));
        }
    }

    /** A line that a dead process cannot take is noticed by the next wait for an answer. */
    void tell(String command) {
        if (!closed) {
            commands.add(command);
        }
    }

    /**
     * Sends a command, and hands each line of the answer to a reader until that returns a result.
     *
     * @param silence what it means if the time runs out
     */
    <T> T ask(String command, Duration limit, String silence, Function<String, Optional<T>> reader) {
        long start = System.nanoTime();
        beginAnswer();
        tell(command);
        while (limit.compareTo(Duration.ofNanos(System.nanoTime() - start)) > 0) {
            Optional<T> result = Optional.ofNullable(nextLine(command)).flatMap(reader);
            if (result.isPresent()) {
                return result.get();
            }
        }
        throw timedOut(command, limit, silence);
    }

    /** Counts the output toward a flood from here on. */
    void beginAnswer() {
        output.beginAnswer();
    }

    /** Notes the processes that this one has started by now, to stop them even if it dies first. */
    void noteDescendants() {
        tree.noteDescendants();
    }

    /** The next line of the answer to a command, or null if none comes within a glance. */
    @Nullable
    String nextLine(String command) {
        String task = "\"" + OneLine.quote(command) + "\"";
        try {
            boolean hadEnded = !answerReader.isAlive() || !process.isAlive();
            String line = output.poll(GLANCE);
            if (closed) {
                throw failure(Reason.CLOSED, "is closed, and cannot answer " + task);
            }
            if (output.isFlood()) {
                throw failure(
                        Reason.FLOODED, "printed more than " + Output.FLOOD_LIMIT + " and did not answer " + task);
            }
            if (line == null && hadEnded) {
                errorReader.join(MILLIS_TO_QUIT);
                String code = process.waitFor(MILLIS_TO_QUIT, TimeUnit.MILLISECONDS)
                        ? " with exit code " + process.exitValue()
                        : "";
                throw failure(Reason.DIED, "ended" + code + " before it answered " + task);
            }
            return line;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(Reason.INTERRUPTED, "was stopped by an interrupt before it answered " + task);
        }
    }

    EngineException timedOut(String command, Duration limit, String silence) {
        String seconds =
                BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
        return failure(
                Reason.TIMED_OUT,
                "did not answer \"" + OneLine.quote(command) + "\" within " + seconds + " s: " + silence);
    }

    private EngineException failure(Reason kind, String problem) {
        List<String> last = lastLines();
        close(0);
        String lastWords = last.isEmpty() ? "" : ". Its last line: " + last.get(last.size() - 1);
        return new EngineException(kind, describe(problem + lastWords), last);
    }

    /** A problem as a sentence about this engine. */
    String describe(String problem) {
        return OneLine.of("The engine " + program + " " + problem);
    }

    boolean isOpen() {
        return !closed;
    }

    List<String> lastLines() {
        return output.lastLines();
    }

    /** Asks the process to quit, and kills it and its descendants if it has not within half a second. */
    @Override
    public void close() {
        close(MILLIS_TO_QUIT);
    }

    private synchronized void close(long millisToQuit) {
        if (closed) {
            return;
        }
        tree.noteDescendants();
        tell("stop");
        tell("quit");
        closed = true;
        boolean interrupted = Thread.interrupted();
        for (long grace = interrupted ? 0 : millisToQuit; !ends(grace); grace = 0) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** False if an interrupt got in the way. */
    private boolean ends(long millisToQuit) {
        try {
            process.waitFor(millisToQuit, TimeUnit.MILLISECONDS);
            tree.kill();
            for (Thread pump : List.of(answerReader, errorReader, writer)) {
                pump.interrupt();
                pump.join(MILLIS_TO_QUIT);
            }
            return true;
        } catch (InterruptedException again) {
            return false;
        }
    }
}
