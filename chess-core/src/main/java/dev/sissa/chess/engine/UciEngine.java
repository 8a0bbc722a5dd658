package dev.sissa.chess.engine;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.text.OneLine;
import java.io.Closeable;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A chess engine in a process of its own, which speaks the Universal Chess Interface.
 *
 * <pre>{@code
 * try (UciEngine engine = UciEngine.start(List.of("stockfish"))) {
 *     Game game = Game.start().play("1. f3 e5 2. g4");
 *     game = game.apply(engine.search(game, SearchLimit.depth(8)).bestMove().orElseThrow());
 * }
 * }</pre>
 *
 * <p>Every method that talks to the engine throws an {@link EngineException} if it fails, and its reason says
 * whether that has closed the engine. Threads may share an engine, and take turns. A call that finds an {@link Analysis}
 * under way stops it first. To make other threads wait for an analysis, synchronize on the engine until it has ended.
 *
 * <p>The client sets {@code UCI_Variant}, {@code UCI_Chess960} and {@code MultiPV} as each search needs them. Unless you have set
 * them, it also switches on {@code UCI_ShowWDL}, and {@code Ponder} while the engine ponders. An engine that asks to be registered
 * is told {@code register later}. Only 16,384 bytes of a line are read.
 */
public final class UciEngine implements Closeable {
    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(3650);
    private static final String CHESS960 = "UCI_Chess960";
    private static final String VARIANT = "UCI_Variant";
    private static final String LINES = "MultiPV";

    private final EngineProcess process;
    private final Duration timeout;
    private final Introduction introduction;
    private final Settings settings;
    private boolean inGame;
    private @Nullable Analysis analysis;

    private enum Purpose {
        PLAY,
        ANALYSIS,
        PONDERING
    }

    private UciEngine(EngineProcess process, Introduction introduction, Duration timeout) {
        this.process = process;
        this.introduction = introduction;
        this.timeout = timeout;
        this.settings = new Settings(introduction, process, this::command);
    }

    /** Starts a program with its arguments, and waits until it is ready. No shell reads them. The timeout is 30 seconds. */
    public static UciEngine start(List<String> command) {
        return start(command, USUAL_TIMEOUT);
    }

    /**
     * Starts an engine that counts as hanging after a timeout. That is the longest wait for the answer to a command,
     * {@code stop} included. In a search by depth, nodes or mate it is also the longest wait for a report of progress.
     *
     * @throws IllegalArgumentException if the command is empty, or the timeout is not positive
     */
    public static UciEngine start(List<String> command, Duration timeout) {
        return start(new ProcessBuilder(command), timeout);
    }

    /**
     * Starts an engine with the working directory and the environment of a builder, and with a timeout as
     * {@link #start(List, Duration)} describes it.
     *
     * @throws IllegalArgumentException also if the builder redirects standard input or output
     */
    public static UciEngine start(ProcessBuilder builder, Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("An engine's timeout must be positive, not " + timeout);
        }
        Duration limit = Collections.min(List.of(timeout, LONGEST_TIMEOUT));
        EngineProcess process = new EngineProcess(builder);
        Introduction introduction = process.ask(
                "uci",
                limit,
                "it hangs, or is no UCI engine",
                new Introduction(builder.command().get(0))::read);
        process.noteDescendants();
        UciEngine engine = new UciEngine(process, introduction, limit);
        engine.awaitReady();
        process.noteDescendants();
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

    /** Returns the option with a name, in upper or lower case, if the engine offers it. */
    public Optional<EngineOption> option(String name) {
        return introduction.option(name);
    }

    /** Tells whether the engine plays a variant, so that a bot can decline a challenge before any search is refused. */
    public boolean supports(Variant variant) {
        return introduction
                .option(VARIANT)
                .map(option -> offeredName(option, variant).isPresent())
                .orElse(variant == Variant.STANDARD);
    }

    /**
     * Sets an option of any kind but a button, and waits until the engine has taken it.
     *
     * @param name the name, in upper or lower case
     * @param value a number, a boolean, a text or a path, which is sent as its {@code toString()}
     * @throws IllegalArgumentException if there is no such option, or it cannot have the value. No value may hold a line break
     */
    public synchronized void setOption(String name, Object value) {
        settings.choose(requireOption(name), value.toString());
    }

    /**
     * Presses a button, such as {@code Clear Hash}.
     *
     * @throws IllegalArgumentException if the engine has no such button
     */
    public synchronized void pressButton(String name) {
        EngineOption button = requireOption(name);
        if (button.type() != EngineOption.Type.BUTTON) {
            throw new IllegalArgumentException(
                    "The option " + OneLine.quote(name) + " is no button, and needs a value");
        }
        command("setoption name " + button.name());
    }

    private EngineOption requireOption(String name) {
        return introduction
                .option(name)
                .orElseThrow(() -> new IllegalArgumentException(
                        process.describe("has no option \"" + OneLine.quote(name) + "\"")));
    }

    /** Tells the engine that the next search is from another game, so that it forgets what it has learnt. The first search does so by itself, as does a change of variant. */
    public synchronized void newGame() {
        command("ucinewgame");
        inGame = true;
    }

    /**
     * Searches a game's position, and waits for the result. The engine gets the whole game, so it sees repetitions, and is
     * switched to the game's variant, and to Chess960 if the castling rights need that. A position without a legal move is
     * scored without asking it.
     *
     * @throws IllegalArgumentException if the limit is infinite, which is for {@link #analyze}
     */
    public SearchResult search(Game game, SearchLimit limit) {
        return search(EnginePosition.of(game), limit);
    }

    /** Searches a position that has no history, as {@link #search(Game, SearchLimit)} does. */
    public SearchResult search(Position position, SearchLimit limit) {
        return search(EnginePosition.of(position), limit);
    }

    private synchronized SearchResult search(EnginePosition position, SearchLimit limit) {
        if (limit.isInfinite()) {
            throw new IllegalArgumentException("A search without a limit would never return; use analyze, and stop it");
        }
        return begin(position, limit, Purpose.PLAY).result();
    }

    /**
     * Begins a search, and returns at once. The engine's option {@code UCI_AnalyseMode} is switched on for it, and
     * {@code OwnBook} and {@code Analysis Contempt} off, unless you have set them.
     */
    public Analysis analyze(Game game, SearchLimit limit) {
        return begin(EnginePosition.of(game), limit, Purpose.ANALYSIS);
    }

    /** Begins a search of a position that has no history, as {@link #analyze(Game, SearchLimit)} does. */
    public Analysis analyze(Position position, SearchLimit limit) {
        return begin(EnginePosition.of(position), limit, Purpose.ANALYSIS);
    }

    /**
     * Lets the engine think in the opponent's time, and returns at once. If the opponent plays the expected move, call
     * {@link Analysis#ponderHit()} and take the result. If not, search the true position, which stops this search.
     *
     * @param expected the game after the opponent's expected move, which is the {@link SearchResult#ponderMove()}
     * @param limit the limit, which cannot end the search before the hit. Engines count the pondering toward it
     */
    public Analysis ponder(Game expected, SearchLimit limit) {
        return begin(EnginePosition.of(expected), limit, Purpose.PONDERING);
    }

    private synchronized Analysis begin(EnginePosition position, SearchLimit limit, Purpose purpose) {
        EnginePosition root = limit.moves == null ? position : position.restrictedTo(limit.moves);
        finishAnalysis();
        if (root.allowed().isEmpty()) {
            awaitReady();
            return new Analysis(process, root, limit, timeout, false);
        }
        adaptOptions(root, limit, purpose);
        if (!inGame) {
            newGame();
        }
        boolean chess960 = settings.isOn(CHESS960);
        command(root.command(chess960));
        analysis = new Analysis(process, root, limit, timeout, purpose == Purpose.PONDERING).begun(chess960);
        return analysis;
    }

    private void adaptOptions(EnginePosition root, SearchLimit limit, Purpose purpose) {
        adaptVariant(root.position().variant());
        settings.require(CHESS960, root.start().isChess960() ? "true" : null, "cannot play Chess960");
        if (limit.lines != 1 || introduction.option(LINES).isPresent()) {
            settings.require(LINES, limit.lines == 0 ? null : String.valueOf(limit.lines), "cannot give several lines");
        }
        settings.prefer("UCI_ShowWDL", true, "true");
        settings.prefer("UCI_AnalyseMode", purpose == Purpose.ANALYSIS, "true");
        settings.prefer("OwnBook", purpose == Purpose.ANALYSIS, "false");
        // Contempt favours the side to move, so the scores of consecutive positions would swing by half a pawn.
        settings.prefer("Analysis Contempt", purpose == Purpose.ANALYSIS, "Off");
        settings.prefer("Ponder", purpose == Purpose.PONDERING, "true");
    }

    /** The position decides, whatever the user has set, because a search under other rules would give wrong scores. */
    private void adaptVariant(Variant variant) {
        Optional<EngineOption> option = introduction.option(VARIANT);
        if (option.isEmpty() && variant == Variant.STANDARD) {
            return;
        }
        String lack = "cannot play " + (variant == Variant.STANDARD ? "standard chess" : variant.title());
        String name = option.isEmpty()
                ? variant.uciName()
                : offeredName(option.get(), variant)
                        .orElseThrow(() ->
                                process.unsupported(lack + ": its option " + VARIANT + " lacks " + variant.uciName()));
        if (settings.require(VARIANT, name, lack)) {
            // What the engine has in its hash table holds only under the old rules.
            inGame = false;
        }
    }

    private static Optional<String> offeredName(EngineOption option, Variant variant) {
        Stream<String> usual = Stream.of(variant.uciName(), variant.lichessKey().toLowerCase(Locale.ROOT));
        return Stream.concat(usual, variant == Variant.STANDARD ? Stream.of("normal") : Stream.empty())
                .filter(name -> OptionText.offers(option, name))
                .findFirst();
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

    /**
     * Asks the engine to quit, and kills it after half a second. Any thread may call it, also during a search. It also ends the
     * processes that the engine has started; if the engine has died, those that were running at the end of its handshake.
     */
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
