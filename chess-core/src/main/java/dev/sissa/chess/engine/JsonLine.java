package dev.sissa.chess.engine;

import static dev.sissa.chess.packing.JsonFields.required;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.pgn.Evaluation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON form of a search line. A figure that the engine did not give is null. */
record JsonLine(
        Integer rank,
        @Nullable Evaluation score,
        Boolean exact,
        List<Move> moves,
        @Nullable Long depth,
        @Nullable Long nodes,
        @Nullable Long millis,
        @Nullable Long selectiveDepth,
        @Nullable Long nodesPerSecond,
        @Nullable Long tablebaseHits,
        @Nullable Long hashPermille,
        @Nullable Long whiteWinPermille,
        @Nullable Long drawPermille,
        @Nullable Long blackWinPermille) {

    static @Nullable Long orNull(long count) {
        return count == SearchLine.NOT_GIVEN ? null : count;
    }

    SearchLine toLine() {
        Map<String, Long> figures = new HashMap<>();
        figures.put(SearchLine.SELECTIVE_DEPTH, count(selectiveDepth));
        figures.put(SearchLine.SPEED, count(nodesPerSecond));
        figures.put(SearchLine.TABLEBASE_HITS, count(tablebaseHits));
        figures.put(SearchLine.HASH_USE, count(hashPermille));
        figures.put(SearchLine.winsOf(Color.WHITE), count(whiteWinPermille));
        figures.put(SearchLine.DRAWS, count(drawPermille));
        figures.put(SearchLine.winsOf(Color.BLACK), count(blackWinPermille));
        figures.values().removeIf(figure -> figure == SearchLine.NOT_GIVEN);
        return new SearchLine(
                required(rank, "rank"),
                score,
                required(exact, "exact"),
                required(moves, "moves"),
                count(depth),
                count(nodes),
                count(millis),
                figures);
    }

    private static long count(@Nullable Long figure) {
        return figure == null ? SearchLine.NOT_GIVEN : figure;
    }
}
