package dev.sissa.chess.review;

import dev.sissa.chess.Move;
import dev.sissa.chess.engine.Analysis;
import dev.sissa.chess.engine.SearchLine;
import dev.sissa.chess.engine.SearchResult;
import dev.sissa.chess.pgn.Evaluation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an engine thinks of one position.
 *
 * @param evaluation null if it is not known
 * @param bestLine the engine's choice and the moves that it expects after that; empty if they are not known
 * @param scoredLine the moves that the evaluation is for, which begin with another move only if the search ended in doubt
 */
record Opinion(@Nullable Evaluation evaluation, List<Move> bestLine, List<Move> scoredLine) {
    static final Opinion DRAWN = new Opinion(new Evaluation.Centipawns(0), List.of(), List.of());

    /**
     * Waits for the end of a search. A score that is only a bound is no evaluation. A search by nodes or time often ends
     * on one for a move that has just become the best, and then the last exact score of the first line stands in.
     */
    static Opinion of(Analysis search) {
        Optional<SearchLine> lastExact =
                search.lines().filter(line -> line.rank() == 1 && isExact(line)).reduce((earlier, later) -> later);
        SearchResult result = search.result();
        List<Move> choice = result.bestMove().stream().toList();
        Optional<SearchLine> chosen = result.lines().stream()
                .filter(line ->
                        line.moves().isEmpty() || choice.contains(line.moves().get(0)))
                .findFirst();
        Optional<SearchLine> deepest = Stream.concat(chosen.filter(Opinion::isExact).stream(), lastExact.stream())
                .reduce((own, other) -> other.depth().orElse(0) > own.depth().orElse(0) ? other : own);
        return new Opinion(
                deepest.flatMap(SearchLine::score).orElse(null),
                chosen.map(SearchLine::moves).filter(moves -> !moves.isEmpty()).orElse(choice),
                deepest.map(SearchLine::moves).orElse(List.of()));
    }

    private static boolean isExact(SearchLine line) {
        return line.isExact() && line.score().isPresent();
    }

    Opinion withEvaluation(@Nullable Evaluation other) {
        return new Opinion(other, bestLine, scoredLine);
    }

    boolean chooses(Move move) {
        return !bestLine.isEmpty() && bestLine.get(0).equals(move);
    }
}
