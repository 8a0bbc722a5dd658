package dev.sissa.chess.engine;

import dev.sissa.chess.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Chooses the lines of a result from the reports of a search. It files them by their first move, because ranks change
 * from one depth to the next, and a search can end when only some of them have been reported again.
 */
final class LineTable {
    private final Map<Move, SearchLine> byFirstMove = new HashMap<>();

    private final Map<Integer, Move> byRank = new TreeMap<>();

    /** The line of an engine that gives scores but never says for which moves. */
    private Optional<SearchLine> bareScore = Optional.empty();

    void add(SearchLine line) {
        if (!line.moves().isEmpty()) {
            file(line, line.moves().get(0));
        } else if (line.rank() == 1) {
            bareScore = Optional.of(moreTelling(bareScore.orElse(line), line));
        }
    }

    /** A move that has a rank already changes places with the one whose rank it takes. */
    private void file(SearchLine line, Move first) {
        SearchLine known = byFirstMove.get(first);
        Optional<Integer> oldRank = byRank.entrySet().stream()
                .filter(entry -> entry.getValue().equals(first))
                .map(Map.Entry::getKey)
                .findFirst();
        boolean isLeftover = known != null
                && oldRank.orElse(line.rank()) < line.rank()
                && line.depth().orElse(0) < known.depth().orElse(0);
        if (!isLeftover) {
            byFirstMove.merge(first, line, LineTable::moreTelling);
            Move displaced = byRank.put(line.rank(), first);
            oldRank.ifPresent(rank -> byRank.compute(rank, (unused, moved) -> displaced));
        }
    }

    /** A later report replaces an earlier one, but a bound never replaces an exact score, nor no score a bound. */
    private static SearchLine moreTelling(SearchLine earlier, SearchLine later) {
        return certainty(later) >= certainty(earlier) ? later : earlier;
    }

    private static int certainty(SearchLine line) {
        return line.score().isEmpty() ? 0 : line.isExact() ? 2 : 1;
    }

    /** As many lines as the engine ranked. That of its chosen move is among them, if there is one. */
    List<SearchLine> lines(Optional<Move> chosen) {
        if (byRank.isEmpty()) {
            return bareScore.stream().toList();
        }
        List<Move> shown = new ArrayList<>(byRank.values());
        chosen.filter(move -> byFirstMove.containsKey(move) && !shown.contains(move))
                .ifPresent(move -> shown.set(shown.size() - 1, move));
        List<SearchLine> lines = new ArrayList<>();
        shown.stream().map(byFirstMove::get).forEachOrdered(line -> lines.add(line.ranked(lines.size() + 1)));
        return lines;
    }
}
