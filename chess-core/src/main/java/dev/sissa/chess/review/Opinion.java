package dev.sissa.chess.review;

import dev.sissa.chess.Move;
import dev.sissa.chess.engine.SearchLine;
import dev.sissa.chess.engine.SearchResult;
import dev.sissa.chess.pgn.Evaluation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an engine thinks of one position.
 *
 * @param evaluation null if it is not known
 * @param bestLine the engine's choice and the moves that it expects after that; empty if they are not known
 */
record Opinion(@Nullable Evaluation evaluation, List<Move> bestLine) {
    /** A score that is only a bound is no evaluation. */
    static Opinion of(SearchResult result) {
        List<Move> choice = result.bestMove().stream().toList();
        Optional<SearchLine> line = result.lines().stream()
                .filter(each ->
                        each.moves().isEmpty() || choice.contains(each.moves().get(0)))
                .findFirst();
        return new Opinion(
                line.filter(SearchLine::isExact).flatMap(SearchLine::score).orElse(null),
                line.map(SearchLine::moves).filter(moves -> !moves.isEmpty()).orElse(choice));
    }

    boolean chooses(Move move) {
        return !bestLine.isEmpty() && bestLine.get(0).equals(move);
    }
}
