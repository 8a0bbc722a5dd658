package dev.sissa.chess.proof;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asLong;
import static dev.sissa.chess.packing.WholeNumber.orZero;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.NodeBudget;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.proof.perpetual.PerpetualSearch;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether the side to move can check with every move, against every defence, for ever or until it mates; and how.
 *
 * <pre>{@code
 * Position position = Position.fromFen("6k1/6p1/8/7Q/8/8/rr6/6K1 w");
 * PerpetualCheck perpetual = PerpetualCheck.prove(position, 100_000);
 * System.out.println(perpetual.verdict());         // => PROVED
 * System.out.println(perpetual.checkIn(position)); // => Optional[h5e8]
 * }</pre>
 *
 * <p>Counters and earlier repetitions are ignored. A node is a position in which the checking side looks for a check,
 * and memory grows at most in proportion to the budget. The same call always gives the same result, except that a search
 * whose thread is interrupted stops with {@link Verdict#UNKNOWN} and leaves the interrupt set.
 */
@SuppressWarnings("serial") // no field is written: a SerialPerpetualCheck takes the place of the whole
public final class PerpetualCheck implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final Verdict verdict;
    private final Narrowing rules;
    private final Map<Board, Move> strategy;
    private final long nodes;

    PerpetualCheck(Verdict verdict, Narrowing rules, Map<Board, Move> strategy, long nodes) {
        this.verdict = verdict;
        this.rules = rules;
        this.strategy = strategy;
        this.nodes = nodes;
    }

    /**
     * Searches under the modern rules, for at most {@code budget} nodes.
     *
     * @throws IllegalArgumentException if the budget is negative, or the position is of a variant
     */
    public static PerpetualCheck prove(Position position, long budget) {
        return prove(position, PawnRules.modern(), budget);
    }

    /**
     * Searches among the moves that these rules allow, for at most {@code budget} nodes.
     *
     * @throws IllegalArgumentException if the budget is negative, or the position is of a variant
     */
    public static PerpetualCheck prove(Position position, PawnRules pawnRules, long budget) {
        Board board = Bridge.board(position);
        Narrowing rules = Bridge.narrowing(pawnRules);
        NodeBudget nodes = new NodeBudget(budget);
        PerpetualSearch search = new PerpetualSearch(rules, nodes);
        Verdict verdict = search.solve(board)
                .map(holds -> holds ? Verdict.PROVED : Verdict.REFUTED)
                .orElse(Verdict.UNKNOWN);
        return new PerpetualCheck(
                verdict, rules, verdict == Verdict.PROVED ? search.strategy(board) : Map.of(), nodes.spent());
    }

    /** Returns {@code PROVED} if the checks need never end, {@code REFUTED} if the defence can end them. */
    public Verdict verdict() {
        return verdict;
    }

    /**
     * Returns the check to play in a position, whatever its counters. If the verdict is {@code PROVED}, there is one for
     * the position that was searched and for every position that these checks and any replies lead to; else for none.
     */
    public Optional<Move> checkIn(Position position) {
        return position.variant() == Variant.STANDARD
                ? Optional.ofNullable(strategy.get(rules.normalized(Bridge.board(position))))
                : Optional.empty();
    }

    /** Returns how much of the budget was used. */
    long nodes() {
        return nodes;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PerpetualCheck perpetual
                && verdict == perpetual.verdict
                && rules.equals(perpetual.rules)
                && strategy.equals(perpetual.strategy)
                && nodes == perpetual.nodes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(verdict.name(), rules, strategy, nodes);
    }

    @Override
    public String toString() {
        return "PerpetualCheck[verdict=" + verdict + ", positions=" + strategy.size() + ", nodes=" + nodes + "]";
    }

    private Object writeReplace() {
        return SerialPerpetualCheck.of(verdict, rules, strategy, nodes);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PerpetualCheck is read only from its serial form");
    }

    @JsonValue
    private Json toJson() {
        SerialPerpetualCheck parts = SerialPerpetualCheck.of(verdict, rules, strategy, nodes);
        return new Json(
                verdict,
                parts.enPassant(),
                parts.passing(),
                parts.underpromotion(),
                parts.checks(),
                WholeNumber.of(nodes));
    }

    @JsonCreator
    private static PerpetualCheck fromJson(Json json) {
        Map<Position, Move> checks = json.checks() == null ? Map.of() : json.checks();
        checks.values().forEach(check -> required(check, "checks"));
        return new SerialPerpetualCheck(
                        required(json.verdict(), "verdict"),
                        Boolean.TRUE.equals(json.enPassant()),
                        Boolean.TRUE.equals(json.passing()),
                        Boolean.TRUE.equals(json.underpromotion()),
                        checks,
                        asLong(orZero(json.nodes()), "nodes"))
                .toProof();
    }

    @JsonForm
    private record Json(
            Verdict verdict,
            @Nullable Boolean enPassant,
            @Nullable Boolean passing,
            @Nullable Boolean underpromotion,
            @Nullable Map<Position, Move> checks,
            @Nullable WholeNumber nodes) {}
}
