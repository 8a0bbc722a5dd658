package dev.sissa.chess.engine;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Move;
import dev.sissa.chess.pgn.Evaluation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What an engine reports of one line of play: its score, its moves, and how far the search had come. */
@SuppressWarnings("serial") // the list is an unmodifiable one of the JDK's
public final class SearchLine implements ChessValue {
    static final long NOT_GIVEN = -1;

    private static final long serialVersionUID = 1L;

    private final int rank;
    private final @Nullable Evaluation score;
    private final boolean exact;
    private final List<Move> moves;
    private final long depth;
    private final long nodes;
    private final long millis;

    SearchLine(
            int rank,
            @Nullable Evaluation score,
            boolean exact,
            List<Move> moves,
            long depth,
            long nodes,
            long millis) {
        this.rank = rank;
        this.score = score;
        this.exact = exact;
        this.moves = List.copyOf(moves);
        this.depth = depth;
        this.nodes = nodes;
        this.millis = millis;
    }

    /** Some engines give the score and the moves in reports of their own. */
    SearchLine completedBy(SearchLine earlier) {
        return new SearchLine(
                rank,
                score == null ? earlier.score : score,
                score == null ? earlier.exact : exact,
                moves.isEmpty() ? earlier.moves : moves,
                depth == NOT_GIVEN ? earlier.depth : depth,
                nodes,
                millis);
    }

    /** Returns 1 for the best line, 2 for the next, and so on. */
    public int rank() {
        return rank;
    }

    /** Returns the score, if the engine gave one. */
    public Optional<Evaluation> score() {
        return Optional.ofNullable(score);
    }

    /** Tells whether the score is exact, and not a bound that the engine found on its way to it. */
    public boolean isExact() {
        return exact;
    }

    /** Returns the moves that the engine expects, as far as they are legal. */
    public List<Move> moves() {
        return moves;
    }

    /** Returns the depth in plies, if the engine gave it. */
    public OptionalInt depth() {
        return depth == NOT_GIVEN ? OptionalInt.empty() : OptionalInt.of((int) Math.min(depth, Integer.MAX_VALUE));
    }

    /** Returns the number of positions searched, if the engine gave it. */
    public OptionalLong nodes() {
        return nodes == NOT_GIVEN ? OptionalLong.empty() : OptionalLong.of(nodes);
    }

    /** Returns the time searched, if the engine gave it. */
    public Optional<Duration> time() {
        return millis == NOT_GIVEN ? Optional.empty() : Optional.of(Duration.ofMillis(millis));
    }

    private List<Object> parts() {
        return List.of(rank, score(), exact, moves, depth, nodes, millis);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SearchLine line && parts().equals(line.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** Returns the rank, the depth, the score and the moves, for debugging. */
    @Override
    public String toString() {
        return "SearchLine[" + rank + ", depth " + depth + ", " + score + ", " + moves + "]";
    }
}
