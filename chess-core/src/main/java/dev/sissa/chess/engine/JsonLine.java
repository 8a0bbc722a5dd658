package dev.sissa.chess.engine;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;
import static dev.sissa.chess.packing.WholeNumber.asLong;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.Evaluation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON form of a search line. A figure that the engine did not give is null. */
@JsonForm
record JsonLine(
        WholeNumber rank,
        @Nullable Evaluation score,
        @JsonInclude Boolean exact,
        List<Move> moves,
        @Nullable WholeNumber depth,
        @Nullable WholeNumber nodes,
        @Nullable WholeNumber millis,
        @Nullable WholeNumber selectiveDepth,
        @Nullable WholeNumber nodesPerSecond,
        @Nullable WholeNumber tablebaseHits,
        @Nullable WholeNumber hashPermille,
        @Nullable WholeNumber whiteWinPermille,
        @Nullable WholeNumber drawPermille,
        @Nullable WholeNumber blackWinPermille) {

    static @Nullable WholeNumber orNull(long count) {
        return count == SearchLine.NOT_GIVEN ? null : WholeNumber.of(count);
    }

    static @Nullable WholeNumber orNull(@Nullable Long figure) {
        return figure == null ? null : WholeNumber.of(figure);
    }

    SearchLine toLine() {
        Map<String, Long> figures = new HashMap<>();
        figures.put(SearchLine.SELECTIVE_DEPTH, count(selectiveDepth, "selectiveDepth"));
        figures.put(SearchLine.SPEED, count(nodesPerSecond, "nodesPerSecond"));
        figures.put(SearchLine.TABLEBASE_HITS, count(tablebaseHits, "tablebaseHits"));
        figures.put(SearchLine.HASH_USE, count(hashPermille, "hashPermille"));
        figures.put(SearchLine.winsOf(Color.WHITE), count(whiteWinPermille, "whiteWinPermille"));
        figures.put(SearchLine.DRAWS, count(drawPermille, "drawPermille"));
        figures.put(SearchLine.winsOf(Color.BLACK), count(blackWinPermille, "blackWinPermille"));
        figures.values().removeIf(figure -> figure == SearchLine.NOT_GIVEN);
        return new SearchLine(
                asInt(rank, "rank"),
                score,
                required(exact, "exact"),
                orEmpty(moves, "moves"),
                count(depth, "depth"),
                count(nodes, "nodes"),
                count(millis, "millis"),
                figures);
    }

    private static long count(@Nullable WholeNumber figure, String name) {
        return figure == null ? SearchLine.NOT_GIVEN : asLong(figure, name);
    }
}
