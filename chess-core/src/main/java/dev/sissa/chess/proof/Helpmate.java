package dev.sissa.chess.proof;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asLong;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.util.List;
import java.util.Objects;

/**
 * Whether a side can still mate by any series of legal moves, with all the help that its opponent can give. The Laws
 * ask this of a time-out and a resignation. Move counters and repetition are ignored.
 *
 * <p>A static analysis comes first. It finds the squares that each piece can ever reach, an idea from Miguel Ambrona's
 * analyser CHA, and refutes the claim if the material is insufficient or no mating position can be built on those
 * squares. Otherwise a best-first search visits each reachable position once, and repeats the analysis after every
 * capture, pawn move and check. If it runs out of positions, there is no mate. The order of the search affects its
 * cost, but never its verdict.
 *
 * <pre>{@code
 * Position position = Position.fromFen("k7/8/1K6/8/8/8/8/7R w");
 * System.out.println(Helpmate.prove(position, Color.WHITE, 1000).line()); // => [h1h8]
 * System.out.println(Helpmate.prove(position, Color.BLACK, 1000).verdict()); // => REFUTED
 * }</pre>
 */
public final class Helpmate implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final Verdict verdict;

    @SuppressWarnings("serial") // an immutable list of the JDK
    private final List<Move> line;

    private final long nodes;

    private Helpmate(Verdict verdict, List<Move> line, long nodes) {
        this.verdict = verdict;
        this.line = line;
        this.nodes = nodes;
    }

    /**
     * Searches for a series of legal moves that ends with the winner giving mate. The same arguments always give the
     * same result, unless the thread is interrupted: then the verdict is {@code UNKNOWN} and the flag stays set.
     *
     * @param budget the most positions to look at besides this one. Each takes up to 80 bytes until the search
     *     returns, so 10,000,000 fit into a heap of 1 GB. A budget above 2<sup>29</sup> counts as that
     * @throws IllegalArgumentException if the budget is negative, or the position is of a variant
     */
    public static Helpmate prove(Position position, Color winner, long budget) {
        return prove(position, winner, PawnRules.modern(), budget);
    }

    /**
     * As {@link #prove(Position, Color, long)}, with only the moves that these rules allow.
     *
     * @throws IllegalArgumentException if the budget is negative, or the position is of a variant
     */
    public static Helpmate prove(Position position, Color winner, PawnRules pawnRules, long budget) {
        Objects.requireNonNull(winner, "winner");
        if (budget < 0) {
            throw new IllegalArgumentException("The budget cannot be negative: " + budget);
        }
        HelpmateSearch search =
                new HelpmateSearch(Bridge.board(position), winner == Color.BLACK, Bridge.narrowing(pawnRules), budget);
        Verdict verdict = search.run();
        return new Helpmate(verdict, search.line(), search.nodes());
    }

    /** Returns {@code PROVED} if a mate was found, {@code REFUTED} if none exists, and otherwise {@code UNKNOWN}. */
    public Verdict verdict() {
        return verdict;
    }

    /**
     * Returns the moves of both sides that lead to the mate, seldom by the shortest way. The list is empty if the mate
     * is already on the board, or if none was found.
     */
    public List<Move> line() {
        return line;
    }

    /** Returns how much of the budget was used. */
    public long nodes() {
        return nodes;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Helpmate result
                && verdict == result.verdict
                && line.equals(result.line)
                && nodes == result.nodes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(verdict.name(), line, nodes);
    }

    @Override
    public String toString() {
        return "Helpmate[verdict=" + verdict + ", line=" + line + ", nodes=" + nodes + "]";
    }

    @JsonValue
    private Json toJson() {
        return new Json(verdict, line, WholeNumber.of(nodes));
    }

    @JsonCreator
    private static Helpmate fromJson(Json json) {
        return new Helpmate(
                required(json.verdict(), "verdict"), orEmpty(json.line(), "line"), asLong(json.nodes(), "nodes"));
    }

    @JsonForm
    private record Json(Verdict verdict, List<Move> line, WholeNumber nodes) {}
}
