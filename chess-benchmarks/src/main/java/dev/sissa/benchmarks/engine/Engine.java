package dev.sissa.benchmarks.engine;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.engine.EngineException;
import dev.sissa.chess.engine.UciEngine;
import dev.sissa.chess.text.OneLine;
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

    private static final Pattern MOVE_LINE =
            Pattern.compile("(?i)((?:[a-h][1-8]|[a-z]@)[a-h][1-8][a-z]?)[\\s:-]+(\\d{1,18})");
    private static final Pattern TOTAL_LINE =
            Pattern.compile("(?i)(?:nodes searched|total nodes|total|nodes)[\\s:]+(\\d{1,18})(?:\\s.*)?");
    private static final Pattern NOT_PERFT = Pattern.compile("(?i)bestmove.*|info .*\\bscore .*|unknown command.*");

    private static final String VARIANT_OPTION = "UCI_Variant";

    private final UciEngine engine;
    private final Duration timeout;
    private Variant variant = Variant.STANDARD;

    /** The leaves below one move, which is spelled as the engine spells it. */
    public record Branch(String move, long leaves) {}

    /** An answer to {@code go perft}. */
    public record Divide(List<Branch> branches, long leaves) {}

    private Engine(UciEngine engine, Duration timeout) {
        this.engine = engine;
        this.timeout = timeout;
    }

    /** Starts an engine, and makes sure that it knows {@code go perft}. The timeout is for each later answer. */
    public static Engine start(List<String> command, Duration timeout) {
        Duration limit = Collections.min(List.of(timeout, PROMPT));
        Engine engine = new Engine(UciEngine.start(command, limit), timeout);
        try {
            engine.setPosition(Position.initial(), List.of());
            engine.requirePerft(limit);
            return engine;
        } catch (EngineException | BadAnswerException e) {
            engine.close();
            throw e;
        }
    }

    private void requirePerft(Duration limit) {
        try {
            divide(1, limit);
        } catch (EngineException e) {
            if (e.reason() != EngineException.Reason.TIMED_OUT) {
                throw e;
            }
            throw new BadAnswerException(
                    e.getMessage() + ". It may not know \"go perft\" and the line \"Nodes searched: N\" that ends it");
        }
    }

    public String name() {
        return engine.name();
    }

    /** Makes the engine spell castling as the king moving onto its rook, even if it does not list that option. */
    public void useChess960() {
        send("setoption name UCI_Chess960 value true");
    }

    /** Returns once the engine has played the moves. */
    public void setPosition(Position start, List<String> moves) {
        if (start.variant() != variant) {
            useVariant(start.variant());
        }
        send("position fen " + start.toFen() + (moves.isEmpty() ? "" : " moves " + String.join(" ", moves)));
    }

    private void useVariant(Variant wanted) {
        String name = wanted.uciName();
        if (engine.option(VARIANT_OPTION)
                .filter(option -> option.choices().contains(name))
                .isEmpty()) {
            throw failure("cannot play " + wanted.title() + ": it does not offer " + name + " as " + VARIANT_OPTION);
        }
        engine.setOption(VARIANT_OPTION, name);
        variant = wanted;
    }

    /** Only the piece of a drop is a capital letter. */
    private static String inUsualCase(String move) {
        int piece = move.indexOf('@') + 1;
        return move.substring(0, piece).toUpperCase(Locale.ROOT)
                + move.substring(piece).toLowerCase(Locale.ROOT);
    }

    private void send(String command) {
        engine.ask(
                List.of(command, "isready"), timeout, line -> Optional.of(line).filter("readyok"::equals));
    }

    public Divide divide(int depth) {
        return divide(depth, timeout);
    }

    private Divide divide(int depth, Duration limit) {
        List<Branch> branches = new ArrayList<>();
        return engine.ask(List.of("go perft " + depth), limit, line -> {
            if (NOT_PERFT.matcher(line).matches()) {
                throw failure("does not know \"go perft\". It answered: " + line);
            }
            Matcher move = MOVE_LINE.matcher(line);
            if (move.matches()) {
                branches.add(new Branch(inUsualCase(move.group(1)), Long.parseLong(move.group(2))));
            }
            Matcher total = TOTAL_LINE.matcher(line);
            return total.matches()
                    ? Optional.of(new Divide(List.copyOf(branches), Long.parseLong(total.group(1))))
                    : Optional.empty();
        });
    }

    /** The error for an answer that makes no sense. */
    BadAnswerException failure(String problem) {
        return new BadAnswerException(OneLine.of("The engine " + name() + " " + problem));
    }

    @Override
    public void close() {
        engine.close();
    }
}
