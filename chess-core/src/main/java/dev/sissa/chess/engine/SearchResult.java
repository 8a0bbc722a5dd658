package dev.sissa.chess.engine;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Move;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.pgn.Evaluation;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The end of a search. Its moves are legal, and ready for {@code apply}. */
@SuppressWarnings("serial") // the lists are unmodifiable ones of the JDK's
public final class SearchResult implements ChessValue {
    private static final long serialVersionUID = 1L;

    /** The best move and the expected reply, as far as there are any. */
    private final List<Move> choice;

    private final List<SearchLine> lines;

    SearchResult(List<Move> choice, Collection<SearchLine> lines) {
        this.choice = List.copyOf(choice);
        this.lines = List.copyOf(lines);
    }

    /** Returns the move that the engine chose; nothing if there is no legal move, or the engine named none. */
    public Optional<Move> bestMove() {
        return choice.stream().findFirst();
    }

    /** Returns the reply that the engine expects, if it named a legal one. */
    public Optional<Move> ponderMove() {
        return choice.stream().skip(1).findFirst();
    }

    /**
     * Returns the score of the {@link #bestMove()}, if the engine gave one. It is the last exact score for that move, and
     * a bound only if there was none. A position without a legal move has a score too: a win on the board counts as
     * a mate, in any variant.
     */
    public Optional<Evaluation> score() {
        return lines.stream().filter(this::isOfBestMove).findFirst().flatMap(SearchLine::score);
    }

    private boolean isOfBestMove(SearchLine line) {
        return line.moves().isEmpty()
                ? line.rank() == 1
                : bestMove().equals(Optional.of(line.moves().get(0)));
    }

    /**
     * Returns the lines in the engine's order, each with another first move and, if it had any, its last exact score. An
     * engine that plays below its strength may choose the move of a later one.
     */
    public List<SearchLine> lines() {
        return lines;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SearchResult result && choice.equals(result.choice) && lines.equals(result.lines);
    }

    @Override
    public int hashCode() {
        return Objects.hash(choice, lines);
    }

    /** Returns the moves and the lines, for debugging. */
    @Override
    public String toString() {
        return "SearchResult[" + choice + ", " + lines + "]";
    }

    @JsonValue
    private Json toJson() {
        return new Json(bestMove().orElse(null), ponderMove().orElse(null), lines);
    }

    @JsonCreator
    private static SearchResult fromJson(Json json) {
        Move ponder = json.ponderMove();
        Move best = json.bestMove();
        List<Move> choice =
                ponder != null ? List.of(required(best, "bestMove"), ponder) : best != null ? List.of(best) : List.of();
        return new SearchResult(choice, orEmpty(json.lines(), "lines"));
    }

    @JsonForm
    private record Json(@Nullable Move bestMove, @Nullable Move ponderMove, List<SearchLine> lines) {}
}
