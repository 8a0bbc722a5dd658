package dev.sissa.benchmarks.engine;

import dev.sissa.chess.Position;
import dev.sissa.chess.engine.process.EngineProcess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A UCI engine that answers {@code go perft} as Stockfish does: a line for each move, then the total. */
public final class Engine implements AutoCloseable {
    /** For answers that take no work. */
    private static final Duration PROMPT = Duration.ofSeconds(10);

    private static final Pattern MOVE_LINE = Pattern.compile("(?i)([a-h][1-8][a-h][1-8][a-z]?)[\\s:-]+(\\d{1,18})");
    private static final Pattern TOTAL_LINE =
            Pattern.compile("(?i)(?:nodes searched|total nodes|total|nodes)[\\s:]+(\\d{1,18})(?:\\s.*)?");
    private static final Pattern NOT_PERFT = Pattern.compile("(?i)bestmove.*|info .*\\bscore .*|unknown command.*");

    private final EngineProcess process;
    private final Duration timeout;
    private String name;

    /** The leaves below one move, which is spelled as the engine spells it. */
    public record Branch(String move, long leaves) {}

    /** An answer to {@code go perft}. */
    public record Divide(List<Branch> branches, long leaves) {}

    private Engine(List<String> command, Duration timeout) {
        this.process = new EngineProcess(command, failure -> new EngineException(failure.message()));
        this.timeout = timeout;
        this.name = command.get(0);
    }

    /** Starts an engine, and makes sure that it knows {@code go perft}. The timeout is for each later answer. */
    public static Engine start(List<String> command, Duration timeout) {
        Engine engine = new Engine(command, timeout);
        try {
            engine.greet();
            return engine;
        } catch (EngineException e) {
            engine.close();
            throw e;
        }
    }

    private void greet() {
        Duration limit = Collections.min(List.of(timeout, PROMPT));
        process.ask("uci", limit, "it hangs, or is no UCI engine", line -> {
            if (line.startsWith("id name ")) {
                name = line.substring("id name ".length());
            }
            return Optional.of(line).filter("uciok"::equals);
        });
        process.noteDescendants();
        setPosition(Position.initial(), List.of());
        divide(1, limit, "it hangs, or does not know \"go perft\" and the line \"Nodes searched: N\" that ends it");
    }

    public String name() {
        return name;
    }

    /** Makes the engine spell castling as the king moving onto its rook. */
    public void useChess960() {
        process.tell("setoption name UCI_Chess960 value true");
    }

    /** Returns once the engine has played the moves. */
    public void setPosition(Position start, List<String> moves) {
        process.tell("position fen " + start + (moves.isEmpty() ? "" : " moves " + String.join(" ", moves)));
        process.ask("isready", timeout, "it hangs", line -> Optional.of(line).filter("readyok"::equals));
    }

    public Divide divide(int depth) {
        return divide(depth, timeout, "it hangs, or needs a longer --timeout");
    }

    private Divide divide(int depth, Duration limit, String silence) {
        List<Branch> branches = new ArrayList<>();
        return process.ask("go perft " + depth, limit, silence, line -> {
            if (NOT_PERFT.matcher(line).matches()) {
                throw failure("does not know \"go perft\". It answered: " + line);
            }
            Matcher move = MOVE_LINE.matcher(line);
            if (move.matches()) {
                branches.add(new Branch(move.group(1).toLowerCase(Locale.ROOT), Long.parseLong(move.group(2))));
            }
            Matcher total = TOTAL_LINE.matcher(line);
            return total.matches()
                    ? Optional.of(new Divide(List.copyOf(branches), Long.parseLong(total.group(1))))
                    : Optional.empty();
        });
    }

    /** The error for an answer that makes no sense. */
    EngineException failure(String problem) {
        return new EngineException(process.describe(problem));
    }

    @Override
    public void close() {
        process.close();
    }
}
