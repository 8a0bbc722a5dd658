package dev.sissa.chess.review;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnNode;
import dev.sissa.chess.tactics.Motif;
import dev.sissa.chess.tactics.Tactics;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Review} found out about one move of the main line. A move is judged by the evaluations before and after
 * it, so it has no judgement and no accuracy if one of them is missing. A null move never has them.
 */
@SuppressWarnings("serial") // the lists are unmodifiable ones of the JDK's
public final class ReviewedMove implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final int DECISIVE_CENTIPAWNS = 1000;

    private final Color player;
    private final String san;
    private final boolean enginesChoice;

    /** It is null for a null move too, which is not measured against anything. */
    private final @Nullable Evaluation before;

    private final @Nullable Evaluation after;
    private final List<Move> bestLine;
    private final @Nullable Duration elapsed;

    // The streams of 2.0.0 lack these two.
    private final @Nullable String explanation;
    private final @Nullable List<Mark> marks;

    /** Without an engine, the explanation is the one that an earlier review wrote into the node, if any. */
    ReviewedMove(
            Position position,
            PgnNode node,
            Opinion before,
            Opinion after,
            @Nullable Duration elapsed,
            boolean byEngine) {
        Move move = node.move().orElse(null);
        Optional<Color> winner =
                move == null ? Optional.empty() : position.apply(move).winner();
        this.player = position.sideToMove();
        this.san = move == null ? "--" : San.format(position, move);
        this.enginesChoice = move != null && before.chooses(move);
        this.before = move == null ? null : before.evaluation();
        this.after = winner.isPresent() ? new Evaluation.Mate(0, winner.get()) : after.evaluation();
        this.bestLine = before.bestLine();
        this.elapsed = elapsed;
        Optional<Explanation> found = move == null || judgement().isEmpty()
                ? Optional.empty()
                : byEngine ? Explainer.explain(position, move, before, after) : WrittenExplanation.in(node, san);
        this.explanation = found.map(Explanation::text).orElse(null);
        this.marks = found.map(Explanation::marks).map(List::copyOf).orElse(List.of());
    }

    private ReviewedMove(Json json) {
        this.player = required(json.player(), "player");
        this.san = required(json.san(), "san");
        this.enginesChoice = required(json.enginesChoice(), "enginesChoice");
        this.before = json.evaluationBefore();
        this.after = json.evaluation();
        this.bestLine = orEmpty(json.bestLine(), "bestLine");
        this.elapsed = Optional.ofNullable(json.elapsed()).map(Duration::parse).orElse(null);
        this.explanation = json.explanation();
        this.marks = orEmpty(json.marks(), "marks");
    }

    /** Returns the player who made the move. */
    public Color player() {
        return player;
    }

    /** Returns the move in SAN, or {@code --} for a null move. */
    public String san() {
        return san;
    }

    /** Returns the evaluation of the position before the move, unless it is a null move. */
    public Optional<Evaluation> evaluationBefore() {
        return Optional.ofNullable(before);
    }

    /** Returns the evaluation of the position after the move. A game that is won on the board needs none to be given. */
    public Optional<Evaluation> evaluation() {
        return Optional.ofNullable(after);
    }

    /** Returns how bad the move is, if it is an error. The move that the engine itself chose never is. */
    public Optional<Judgement> judgement() {
        return enginesChoice ? Optional.empty() : judgementByEvaluations();
    }

    Optional<Judgement> judgementByEvaluations() {
        return Optional.ofNullable(before == null || after == null ? null : Judgement.of(player, before, after));
    }

    /** Returns the accuracy, from 0 to 100. It is 100 if the move wins the game or the win percentage does not fall. */
    public OptionalDouble accuracy() {
        return fallIn(evaluation -> evaluation.winPercent(player))
                .map(Accuracy::ofMove)
                .findFirst();
    }

    /** Returns the engine's line from the position before an error. It is empty for other moves, and without an engine. */
    public List<Move> betterLine() {
        return judgement().isPresent() ? bestLine : List.of();
    }

    /**
     * Returns why an error is one, as a phrase that follows the move. It is the first of these that is true, or nothing:
     *
     * <ol>
     *   <li>The move allows or misses a forced mate: "allows mate in 3, starting with Qh5+".
     *   <li>The engine's reply wins more by {@linkplain Tactics#exchange exchange} than the move captured: "leaves the knight on f6
     *       hanging".
     *   <li>That reply has a {@link Motif}: "allows Nc7+, which forks the king and the rook on a8".
     *   <li>The better move wins more by exchange than the move did, or has a motif: "misses Bxd5, which wins the knight on d5".
     *   <li>The engine's line has cost the player material at its last quiet point within eight plies: "loses a rook after Qh5+
     *       g6 Qxe5+ Be7 Qxh8".
     * </ol>
     *
     * <p>In a variant it covers only mates. A review without an engine also knows only mates, and the explanations that
     * {@link Review#annotated()} has written into the game.
     */
    public Optional<String> explanation() {
        return judgement().isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(explanation).or(() -> Explainer.mateByEvaluations(player, before, after));
    }

    /**
     * Returns the arrows and squares that show the {@link #explanation()} on the position after the move. What the opponent
     * can do is red, and a move that was missed is green.
     */
    public List<Mark> marks() {
        return marks == null ? List.of() : marks;
    }

    /**
     * Returns the time that the move took: its {@code %emt}, or else what follows from {@code %clk} and the time control.
     * It is empty where the clocks do not tell, as for a move that was made within a delay.
     */
    public Optional<Duration> elapsed() {
        return Optional.ofNullable(elapsed);
    }

    DoubleStream centipawnLoss() {
        return fallIn(evaluation ->
                Math.max(-DECISIVE_CENTIPAWNS, Math.min(evaluation.centipawnsFor(player), DECISIVE_CENTIPAWNS)));
    }

    /** What the move lost by a measure, if that is known. A move that wins the game loses nothing, whatever came before. */
    private DoubleStream fallIn(ToDoubleFunction<Evaluation> measure) {
        if (before != null && after != null) {
            return DoubleStream.of(Math.max(0, measure.applyAsDouble(before) - measure.applyAsDouble(after)));
        }
        return winsOnTheBoard() ? DoubleStream.of(0) : DoubleStream.empty();
    }

    boolean winsOnTheBoard() {
        return new Evaluation.Mate(0, player).equals(after);
    }

    boolean hasBothEvaluations() {
        return before != null && after != null;
    }

    private List<Object> parts() {
        return List.of(
                player.name(),
                san,
                enginesChoice,
                evaluationBefore(),
                evaluation(),
                bestLine,
                elapsed(),
                explanation(),
                marks());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ReviewedMove move && parts().equals(move.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** Returns the move, its evaluation and its judgement, as in {@code Nf6 #1 BLUNDER}. */
    @Override
    public String toString() {
        return san
                + (after == null ? "" : " " + after)
                + judgement().map(error -> " " + error).orElse("");
    }

    @JsonValue
    private Json toJson() {
        return new Json(
                player,
                san,
                before,
                after,
                enginesChoice,
                bestLine,
                elapsed().map(Duration::toString).orElse(null),
                judgement().orElse(null),
                orNull(accuracy()),
                explanation().orElse(null),
                marks());
    }

    @JsonCreator
    private static ReviewedMove fromJson(Json json) {
        return new ReviewedMove(json);
    }

    static @Nullable Double orNull(OptionalDouble figure) {
        return figure.isPresent() ? figure.getAsDouble() : null;
    }

    /** The judgement and the accuracy follow from the rest, so they are not read. */
    @JsonForm
    private record Json(
            Color player,
            String san,
            @Nullable Evaluation evaluationBefore,
            @Nullable Evaluation evaluation,
            @JsonInclude Boolean enginesChoice,
            List<Move> bestLine,
            @Nullable String elapsed,
            @Nullable Judgement judgement,
            @Nullable Double accuracy,
            @Nullable String explanation,
            List<Mark> marks) {}
}
