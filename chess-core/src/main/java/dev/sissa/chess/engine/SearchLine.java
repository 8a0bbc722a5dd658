package dev.sissa.chess.engine;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.Evaluation;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What an engine reports of one line of play: its score, its moves, and how far the search had come. Whatever the engine
 * did not give is empty.
 */
@SuppressWarnings("serial") // the list and the map are the JDK's
public final class SearchLine implements ChessValue {
    static final long NOT_GIVEN = -1;

    // The keys of the figures are UCI's words, but for the three numbers of "wdl".
    static final String SELECTIVE_DEPTH = "seldepth";
    static final String SPEED = "nps";
    static final String TABLEBASE_HITS = "tbhits";
    static final String HASH_USE = "hashfull";
    static final String DRAWS = "draws";

    private static final long serialVersionUID = 1L;

    private final int rank;
    private final @Nullable Evaluation score;
    private final boolean exact;
    private final List<Move> moves;
    private final long depth;
    private final long nodes;
    private final long millis;

    /** The figures that fewer engines give. The streams of 1.1.0 have none. */
    private final Map<String, Long> figures;

    SearchLine(
            int rank,
            @Nullable Evaluation score,
            boolean exact,
            List<Move> moves,
            long depth,
            long nodes,
            long millis,
            Map<String, Long> figures) {
        this.rank = rank;
        this.score = score;
        this.exact = exact;
        this.moves = List.copyOf(moves);
        this.depth = depth;
        this.nodes = nodes;
        this.millis = millis;
        this.figures = new TreeMap<>(figures);
    }

    static String winsOf(Color player) {
        return player.equals(Color.WHITE) ? "white wins" : "black wins";
    }

    SearchLine ranked(int newRank) {
        return new SearchLine(newRank, score, exact, moves, depth, nodes, millis, figures);
    }

    /** Joins a report that has only a score and one that has only moves, in either order. */
    SearchLine completedBy(SearchLine earlier) {
        SearchLine scored = score == null ? earlier : this;
        Map<String, Long> both = new HashMap<>(earlier.figures);
        both.putAll(figures);
        return new SearchLine(
                rank,
                scored.score,
                scored.exact,
                moves.isEmpty() ? earlier.moves : moves,
                Math.max(depth, earlier.depth),
                Math.max(nodes, earlier.nodes),
                Math.max(millis, earlier.millis),
                both);
    }

    /** Returns 1 for the best line, 2 for the next, and so on. */
    public int rank() {
        return rank;
    }

    /** Returns the score. */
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

    /** Returns how many of 1,000 games the engine expects a player to win from here. */
    public OptionalInt winPermille(Color player) {
        return small(figure(winsOf(player)));
    }

    /** Returns how many of 1,000 games the engine expects to be drawn from here. */
    public OptionalInt drawPermille() {
        return small(figure(DRAWS));
    }

    /** Returns the depth in plies. */
    public OptionalInt depth() {
        return small(depth);
    }

    /** Returns the depth in plies of the longest line that was searched. */
    public OptionalInt selectiveDepth() {
        return small(figure(SELECTIVE_DEPTH));
    }

    /** Returns the number of positions searched. */
    public OptionalLong nodes() {
        return large(nodes);
    }

    /** Returns the speed of the search. */
    public OptionalLong nodesPerSecond() {
        return large(figure(SPEED));
    }

    /** Returns the number of positions that were found in endgame tablebases. */
    public OptionalLong tablebaseHits() {
        return large(figure(TABLEBASE_HITS));
    }

    /** Returns how many thousandths of the hash table are in use. */
    public OptionalInt hashPermille() {
        return small(figure(HASH_USE));
    }

    /** Returns the time searched. */
    public Optional<Duration> time() {
        return millis == NOT_GIVEN ? Optional.empty() : Optional.of(Duration.ofMillis(millis));
    }

    private long figure(String key) {
        return figures.getOrDefault(key, NOT_GIVEN);
    }

    private static OptionalInt small(long count) {
        return count == NOT_GIVEN ? OptionalInt.empty() : OptionalInt.of((int) Math.min(count, Integer.MAX_VALUE));
    }

    private static OptionalLong large(long count) {
        return count == NOT_GIVEN ? OptionalLong.empty() : OptionalLong.of(count);
    }

    private List<Object> parts() {
        return List.of(rank, score(), exact, moves, depth, nodes, millis, figures);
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

    private Object readResolve() {
        return figures == null ? new SearchLine(rank, score, exact, moves, depth, nodes, millis, Map.of()) : this;
    }

    @JsonValue
    private JsonLine toJson() {
        return new JsonLine(
                WholeNumber.of(rank),
                score,
                exact,
                moves,
                JsonLine.orNull(depth),
                JsonLine.orNull(nodes),
                JsonLine.orNull(millis),
                JsonLine.orNull(figures.get(SELECTIVE_DEPTH)),
                JsonLine.orNull(figures.get(SPEED)),
                JsonLine.orNull(figures.get(TABLEBASE_HITS)),
                JsonLine.orNull(figures.get(HASH_USE)),
                JsonLine.orNull(figures.get(winsOf(Color.WHITE))),
                JsonLine.orNull(figures.get(DRAWS)),
                JsonLine.orNull(figures.get(winsOf(Color.BLACK))));
    }

    @JsonCreator
    private static SearchLine fromJson(JsonLine json) {
        return json.toLine();
    }
}
