package dev.sissa.chess.engine;

import dev.sissa.chess.game.Game;
import dev.sissa.chess.text.OneLine;
import java.io.Closeable;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A chess engine in a process of its own, which speaks the Universal Chess Interface.
 *
 * <pre>{@code
 * Path stockfish = Path.of("/usr/games/stockfish");
 * if (Files.exists(stockfish)) {
 *     try (UciEngine engine = UciEngine.start(List.of(stockfish.toString()))) {
 *         Game game = Game.start().play("1. f3 e5 2. g4");
 *         game = game.apply(engine.search(game, SearchLimit.depth(8)).bestMove().orElseThrow());
 *     }
 * }
 * }</pre>
 *
 * <p>Every method that talks to the engine throws an {@link EngineException} if it fails, and no process or thread
 * outlives that or {@link #close()}. Threads may share an engine, and take turns. A call that finds an {@link Analysis}
 * under way stops it first.
 */
public final class UciEngine implements Closeable {
    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(3650);
    private static final String CHESS960 = "UCI_Chess960";
    private static final String LINES = "MultiPV";

    private final EngineProcess process;
    private final Duration timeout;
    private final Introduction introduction;

    // For the two options that a search may change: what the user wants, and what the engine has.
    private final Map<String, String> wanted = new HashMap<>();
    private final Map<String, String> current = new HashMap<>();

    private @Nullable Analysis analysis;

    private UciEngine(EngineProcess process, Introduction introduction, Duration timeout) {
        this.process = process;
        this.introduction = introduction;
        this.timeout = timeout;
        wanted.put(
                CHESS960,
                String.valueOf(
                        option(CHESS960).orElse(null) instanceof EngineOption.Check check && check.defaultValue()));
        wanted.put(
                LINES,
                option(LINES).orElse(null) instanceof EngineOption.Spin spin
                        ? String.valueOf(spin.defaultValue())
                        : "1");
        current.putAll(wanted);
    }

    /** Starts a program with its arguments, and waits until it is ready. No shell reads them. The timeout is 30 seconds. */
    public static UciEngine start(List<String> command) {
        return start(command, USUAL_TIMEOUT);
    }

    /**
     * Starts an engine that counts as hanging after a timeout. It has so long to answer a command, and so long beyond a
     * search's time. In a search by depth, nodes or mate it has so long between two reports of progress.
     *
     * @throws IllegalArgumentException if the command is empty, or the timeout is not positive
     */
    public static UciEngine start(List<String> command, Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("An engine's timeout must be positive, not " + timeout);
        }
        Duration limit = Collections.min(List.of(timeout, LONGEST_TIMEOUT));
        EngineProcess process = new EngineProcess(command);
        Introduction introduction =
                process.ask("uci", limit, "it hangs, or is no UCI engine", new Introduction(command.get(0))::read);
        process.noteDescendants();
        UciEngine engine = new UciEngine(process, introduction, limit);
        engine.awaitReady();
        return engine;
    }

    /** Returns the name that the engine gives itself, or else its program. */
    public String name() {
        return introduction.name;
    }

    /** Returns the authors whom the engine names; empty if none. */
    public String author() {
        return introduction.author;
    }

    /** Returns the options that the engine offers, in its order. */
    public List<EngineOption> options() {
        return introduction.options();
    }

    /** Returns the option of a name, in any case, if the engine has it. */
    public Optional<EngineOption> option(String name) {
        return introduction.option(name);
    }

    /**
     * Sets an option of any kind but a button, and waits until the engine has taken it.
     *
     * @throws IllegalArgumentException if there is no such option, or it cannot have the value, as none can a line break
     */
    public synchronized void setOption(String name, String value) {
        EngineOption option = requireOption(name);
        String checked = OptionText.checked(option, value);
        command("setoption name " + option.name() + " value " + checked);
        for (String tracked : List.of(CHESS960, LINES)) {
            if (tracked.equalsIgnoreCase(option.name())) {
                wanted.put(tracked, checked);
                current.put(tracked, checked);
            }
        }
    }

    /** Sets a number, as {@link #setOption(String, String)} does. */
    public void setOption(String name, long value) {
        setOption(name, String.valueOf(value));
    }

    /** Sets a switch, as {@link #setOption(String, String)} does. */
    public void setOption(String name, boolean value) {
        setOption(name, String.valueOf(value));
    }

    /**
     * Presses a button, such as {@code Clear Hash}.
     *
     * @throws IllegalArgumentException if the engine has no such button
     */
    public synchronized void pressButton(String name) {
        if (!(requireOption(name) instanceof EngineOption.Button button)) {
            throw new IllegalArgumentException(
                    "The option " + OneLine.quote(name) + " is no button, and needs a value");
        }
        command("setoption name " + button.name());
    }

    private EngineOption requireOption(String name) {
        return option(name)
                .orElseThrow(() -> new IllegalArgumentException(
                        process.describe("has no option \"" + OneLine.quote(name) + "\"")));
    }

    /** Tells the engine that the next search is from another game, so that it forgets what it has learnt. */
    public synchronized void newGame() {
        command("ucinewgame");
    }

    /**
     * Searches a game's position, and waits for the result. The engine gets the whole game, so it sees repetitions, and is
     * switched to Chess960 if the castling rights need that. Mate and stalemate are scored without asking it.
     *
     * @throws IllegalArgumentException if the limit is infinite, which is for {@link #analyze}
     */
    public synchronized SearchResult search(Game game, SearchLimit limit) {
        if (limit.isInfinite()) {
            throw new IllegalArgumentException("A search without a limit would never return; use analyze, and stop it");
        }
        return analyze(game, limit).result();
    }

    /** Begins a search as {@link #search} does, and returns at once. */
    public synchronized Analysis analyze(Game game, SearchLimit limit) {
        EnginePosition position = new EnginePosition(game);
        finishAnalysis();
        switchTo(CHESS960, position.needsChess960() ? "true" : null, "cannot play Chess960");
        switchTo(LINES, limit.lines > 0 ? String.valueOf(limit.lines) : null, "cannot give several lines");
        Analysis next = new Analysis(process, game, limit, timeout);
        if (!position.hasMoves()) {
            awaitReady();
            return next.answeredWithoutMoves();
        }
        boolean chess960 = "true".equals(current.get(CHESS960));
        command(position.command(chess960));
        analysis = next.begun(position.restriction(chess960));
        return analysis;
    }

    /**
     * Sends commands for which there is no method, such as {@code go perft 3}, and hands each line of the answer to a
     * reader until that returns a result. The client does not learn of options that are set in this way.
     *
     * @param limit the longest wait for the whole answer
     * @throws IllegalArgumentException if there is no command, or one holds a line break
     */
    public synchronized <T> T ask(List<String> commands, Duration limit, Function<String, Optional<T>> reader) {
        if (commands.isEmpty() || commands.stream().anyMatch(OptionText::breaksLine)) {
            throw new IllegalArgumentException("An engine takes one or more commands, each on a line of its own");
        }
        finishAnalysis();
        int last = commands.size() - 1;
        commands.subList(0, last).forEach(process::tell);
        return process.ask(commands.get(last), limit, "it hangs, or needs a longer timeout", reader);
    }

    /** Gives an option the value that a search needs, or else the user's. */
    private void switchTo(String name, @Nullable String needed, String lack) {
        String value = needed == null ? Objects.requireNonNull(wanted.get(name)) : needed;
        if (!value.equals(current.get(name))) {
            EngineOption option = option(name)
                    .orElseThrow(() -> EngineException.of(
                            EngineException.Reason.UNSUPPORTED, lack + ": it has no option " + name, process));
            command("setoption name " + option.name() + " value "
                    + (needed == null ? value : OptionText.checked(option, value)));
            current.put(name, value);
        }
    }

    private void command(String line) {
        finishAnalysis();
        process.tell(line);
        awaitReady();
    }

    private void finishAnalysis() {
        if (analysis != null) {
            analysis.close();
            analysis = null;
        }
    }

    private void awaitReady() {
        process.ask("isready", timeout, "it hangs", line -> Optional.of(line).filter("readyok"::equals));
    }

    /** Asks the engine to quit, and kills it after half a second. Any thread may call it, also during a search. */
    @Override
    public void close() {
        process.close();
    }

    /** Returns the {@link #name()}. */
    @Override
    public String toString() {
        return name();
    }
}
