package dev.sissa.chess.engine;

import dev.sissa.chess.engine.EngineException.Reason;
import dev.sissa.chess.text.OneLine;
import java.io.EOFException;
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
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An engine's process, which is sent lines and answers in lines. No call blocks on its pipes: a thread writes the
 * commands, and whoever waits for an answer polls the {@link Output}. Every failure of the process closes it.
 */
final class EngineProcess implements AutoCloseable {
    /** The longest wait for a line, after which the caller can check its own deadlines. */
    private static final long GLANCE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private static final long SHORTEST_PAUSE_NANOS = TimeUnit.MICROSECONDS.toNanos(20);
    private static final long LONGEST_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final long MILLIS_BETWEEN_IDLE_READS = 20;
    private static final long MILLIS_TO_QUIT = 500;
    private static final Pattern COPY_PROTECTION_ERROR = Pattern.compile("copyprotection\\s+error\\b");
    private static final Pattern REGISTRATION_ERROR = Pattern.compile("registration\\s+error\\b");

    private final String program;
    private final BlockingQueue<Command> commands = new LinkedBlockingQueue<>();
    private final Process process;
    private final ProcessTree tree;
    private final Output output;
    private final Thread writer = new Thread(this::writeCommands, "chess engine input");
    private volatile boolean registrationPutOff;
    private volatile boolean closed;

    private record Command(String line, BooleanSupplier isDue) {}

    EngineProcess(ProcessBuilder builder) {
        if (builder.command().isEmpty()) {
            throw new IllegalArgumentException("The command needs at least the engine's program");
        }
        if (!builder.redirectInput().equals(ProcessBuilder.Redirect.PIPE)
                || !builder.redirectOutput().equals(ProcessBuilder.Redirect.PIPE)) {
            throw new IllegalArgumentException("An engine's standard input and output cannot be redirected");
        }
        program = builder.command().get(0);
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new EngineException(Reason.CANNOT_START, describe("cannot be started. " + e.getMessage()), List.of());
        }
        tree = new ProcessTree(process);
        output = new Output(process);
        writer.setDaemon(true);
        writer.start();
    }

    private void writeCommands() {
        try (Writer input = new OutputStreamWriter(process.getOutputStream(), StandardCharsets.UTF_8)) {
            String line;
            do {
                line = nextCommand();
                input.write(line + "\n");
                input.flush();
            } while (!line.equals("quit"));
        } catch (IOException | InterruptedException ended) {
            // The process has died or is being closed, and whoever waits for an answer says so.
        }
    }

    private String nextCommand() throws EOFException, InterruptedException {
        Command command;
        while ((command = commands.poll(MILLIS_BETWEEN_IDLE_READS, TimeUnit.MILLISECONDS)) == null) {
            if (!process.isAlive()) {
                throw new EOFException();
            }
            // Nobody waits for an engine that ponders, and a full pipe would halt it.
            output.fill();
        }
        while (!closed && !command.isDue().getAsBoolean()) {
            TimeUnit.NANOSECONDS.sleep(LONGEST_PAUSE_NANOS);
        }
        return command.line();
    }

    /** A line that a dead process cannot take is noticed by the next wait for an answer. */
    void tell(String command) {
        tellWhen(() -> true, command);
    }

    /** Returns at once, but holds a command and all later ones back until it is due. */
    void tellWhen(BooleanSupplier isDue, String command) {
        if (!closed) {
            commands.add(new Command(command, isDue));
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

    /** A count that grows whenever the process prints on its standard output. */
    long printed() {
        return output.printed();
    }

    /** Notes the processes that this one has started by now, to stop them even if it dies first. */
    void noteDescendants() {
        tree.noteDescendants();
    }

    /** The next line of the answer to a command, or null if none comes within a glance. */
    @Nullable
    String nextLine(String command) {
        long start = System.nanoTime();
        for (long waited = 0; waited < GLANCE_NANOS; waited = System.nanoTime() - start) {
            requireUsable(command);
            String line = output.poll();
            if (line != null) {
                heedProtection(line);
                return line;
            }
            boolean hadEnded = !process.isAlive();
            if (output.fill()) {
                continue;
            }
            if (hadEnded) {
                return lastLine(command);
            }
            // A quick answer is seen at once, and a long search costs the client little.
            LockSupport.parkNanos(Math.max(SHORTEST_PAUSE_NANOS, Math.min(waited / 2, LONGEST_PAUSE_NANOS)));
        }
        return null;
    }

    private void requireUsable(String command) {
        if (closed) {
            throw failure(Reason.CLOSED, "is closed, and cannot answer " + quoted(command));
        }
        if (Thread.currentThread().isInterrupted()) {
            throw failure(Reason.INTERRUPTED, "was stopped by an interrupt before it answered " + quoted(command));
        }
        if (output.isFlood()) {
            throw failure(
                    Reason.FLOODED,
                    "printed more than " + Output.FLOOD_LIMIT + " and did not answer " + quoted(command));
        }
    }

    /** What is left of the output of a process that has ended. */
    private String lastLine(String command) {
        output.endLines();
        String line = output.poll();
        if (line == null) {
            requireUsable(command);
            throw failure(
                    Reason.DIED,
                    "ended with exit code " + process.exitValue() + " before it answered " + quoted(command));
        }
        heedProtection(line);
        return line;
    }

    /** UCI lets an engine report these checks at any time after {@code uciok}. */
    private void heedProtection(String line) {
        if (COPY_PROTECTION_ERROR.matcher(line).lookingAt()) {
            throw failure(Reason.CANNOT_START, "failed the check of its copy protection");
        }
        if (!registrationPutOff && REGISTRATION_ERROR.matcher(line).lookingAt()) {
            registrationPutOff = true;
            tell("register later");
        }
    }

    EngineException timedOut(String command, Duration limit, String silence) {
        String seconds =
                BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
        return failure(Reason.TIMED_OUT, "did not answer " + quoted(command) + " within " + seconds + " s: " + silence);
    }

    /** Closes the process, and returns the error that says why. */
    EngineException failure(Reason reason, String problem) {
        List<String> last = output.lastLines();
        close(0);
        String lastWords = last.isEmpty() ? "" : ". Its last line: " + last.get(last.size() - 1);
        return new EngineException(reason, describe(problem + lastWords), last);
    }

    /** The error for a feature that the engine lacks. It stays open. */
    EngineException unsupported(String problem) {
        return new EngineException(Reason.UNSUPPORTED, describe(problem), output.lastLines());
    }

    /** A problem as a sentence about this engine. */
    String describe(String problem) {
        return OneLine.of("The engine " + program + " " + problem);
    }

    static String quoted(String text) {
        return "\"" + OneLine.quote(text) + "\"";
    }

    boolean isOpen() {
        return !closed;
    }

    boolean isRunning() {
        return !closed && process.isAlive();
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
            writer.interrupt();
            writer.join(MILLIS_TO_QUIT);
            return true;
        } catch (InterruptedException again) {
            return false;
        }
    }
}
