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
import dev.sissa.chess.internal.NodeBudget;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.util.List;
import java.util.Objects;

/**
 * Whether a side mates within a number of moves against every defence, and the shortest way if it does.
 *
 * <pre>{@code
 * Position position = Position.fromFen("7k/8/5K2/8/8/8/8/6R1 w");
 * ForcedMate mate = ForcedMate.prove(position, Color.WHITE, 3, 100_000);
 * System.out.println(mate.verdict()); // => PROVED
 * System.out.println(mate.line());    // => [f6f7, h8h7, g1h1]
 * }</pre>
 *
 * <p>Counters and repetition are ignored. A node is a position whose moves are listed, and memory grows at most in
 * proportion to the budget. The same call always gives the same result, except that a search whose thread is interrupted
 * stops with {@link Verdict#UNKNOWN} and leaves the interrupt set.
 */
public final class ForcedMate implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final Verdict verdict;

    @SuppressWarnings("serial") // an immutable list of the JDK
    private final List<Move> line;

    private final long nodes;

    ForcedMate(Verdict verdict, List<Move> line, long nodes) {
        this.verdict = verdict;
        this.line = List.copyOf(line);
        this.nodes = nodes;
    }

    /**
     * Searches under the modern rules, as {@link #prove(Position, Color, int, PawnRules, long)} does.
     *
     * @throws IllegalArgumentException if the number of moves or the budget is negative, or the position is of a variant
     */
    public static ForcedMate prove(Position position, Color winner, int moves, long budget) {
        return prove(position, winner, moves, PawnRules.modern(), budget);
    }

    /**
     * Searches for the shortest forced mate.
     *
     * @param winner the side that is to mate, whether or not it is to move
     * @param moves the most moves that the winner may make; past 200 the search stops with {@link Verdict#UNKNOWN}
     * @param budget the most nodes to search
     * @throws IllegalArgumentException if the number of moves or the budget is negative, or the position is of a variant
     */
    public static ForcedMate prove(Position position, Color winner, int moves, PawnRules pawnRules, long budget) {
        Objects.requireNonNull(winner, "winner");
        if (moves < 0) {
            throw new IllegalArgumentException("The number of moves cannot be negative: " + moves);
        }
        return new MateSearch(Bridge.narrowing(pawnRules), new NodeBudget(budget))
                .run(Bridge.board(position), winner == position.sideToMove(), moves);
    }

    /** Returns {@code PROVED} if there is such a mate, {@code REFUTED} if there is none within that many moves. */
    public Verdict verdict() {
        return verdict;
    }

    /**
     * Returns both sides' moves up to the mate: the quickest attack against the longest defence. It is empty unless the
     * verdict is {@code PROVED}, and also when the mate is already on the board.
     */
    public List<Move> line() {
        return line;
    }

    /** Returns how much of the budget was used. */
    long nodes() {
        return nodes;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ForcedMate mate
                && verdict == mate.verdict
                && line.equals(mate.line)
                && nodes == mate.nodes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(verdict.name(), line, nodes);
    }

    @Override
    public String toString() {
        return "ForcedMate[verdict=" + verdict + ", line=" + line + ", nodes=" + nodes + "]";
    }

    @JsonValue
    private Json toJson() {
        return new Json(verdict, line, WholeNumber.of(nodes));
    }

    @JsonCreator
    private static ForcedMate fromJson(Json json) {
        return new ForcedMate(
                required(json.verdict(), "verdict"), orEmpty(json.line(), "line"), asLong(json.nodes(), "nodes"));
    }

    @JsonForm
    private record Json(Verdict verdict, List<Move> line, WholeNumber nodes) {}
}
