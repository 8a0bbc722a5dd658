package dev.sissa.chess.engine;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.Uci;
import dev.sissa.chess.pgn.Evaluation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what an engine prints during one search. */
final class SearchReader {
    private static final int MOST_LINES = 500;

    /** No engine searches deeper, so a greater depth is no sign of life. */
    private static final int DEEPEST = 1000;

    private static final Pattern PERMILLE = Pattern.compile("\\d{1,4}");
    private static final Set<String> NO_MOVE = Set.of("(none)", "none", "0000", "a1a1", "null");

    /** These describe the whole search, so many engines give them on lines of their own. */
    private static final List<String> RUNNING_FIGURES =
            List.of(SearchLine.SPEED, SearchLine.TABLEBASE_HITS, SearchLine.HASH_USE);

    private final EnginePosition root;
    private final LineTable table = new LineTable();
    private final Map<String, Long> runningFigures = new HashMap<>();

    /** By rank, the reports of this depth that had a score or moves, and may be followed by the other half. */
    private final Map<Integer, SearchLine> halves = new HashMap<>();

    private long lastDepth = SearchLine.NOT_GIVEN;
    private long depth = SearchLine.NOT_GIVEN;
    private long nodes = SearchLine.NOT_GIVEN;
    private long moveNumber;
    private boolean progressed;

    SearchReader(EnginePosition root) {
        this.root = root;
    }

    /** The report in an info line, if it has a score or moves that are to be trusted. */
    Optional<SearchLine> info(Words words) {
        noteProgress(words);
        RUNNING_FIGURES.forEach(key -> noteFigure(words, key, runningFigures));
        Evaluation score = score(words);
        List<Move> moves = legalStart(words.following("pv"));
        long rank = Math.max(1, words.count("multipv"));
        boolean ofAnotherMove = moves.isEmpty() && (words.has("currmove") || namesAMove(words.after("pv")));
        if ((score == null && moves.isEmpty()) || ofAnotherMove || rank > MOST_LINES) {
            return Optional.empty();
        }
        SearchLine reported = new SearchLine(
                (int) rank,
                score,
                !words.has("lowerbound") && !words.has("upperbound"),
                moves,
                words.count("depth"),
                words.count("nodes"),
                words.count("time"),
                figures(words));
        SearchLine line = joined(reported, words.has("score") && words.has("pv"));
        table.add(line);
        return Optional.of(line);
    }

    private static boolean namesAMove(String word) {
        return word.chars().anyMatch(Character::isDigit) && !NO_MOVE.contains(word);
    }

    /** Some engines give the score and the moves in reports of their own. A whole report never lends either. */
    private SearchLine joined(SearchLine line, boolean isWhole) {
        SearchLine half = halves.remove(line.rank());
        if (isWhole) {
            return line;
        }
        if (half != null && half.moves().isEmpty() != line.moves().isEmpty()) {
            return line.completedBy(half);
        }
        halves.put(line.rank(), line);
        return line;
    }

    private void noteProgress(Words words) {
        long newDepth = Math.min(words.count("depth"), DEEPEST);
        long newNodes = words.count("nodes");
        long newMove = Math.min(words.count("currmovenumber"), MOST_LINES);
        progressed |= newDepth > depth || newNodes > nodes || newMove > moveNumber;
        moveNumber = newDepth > depth || newNodes > nodes ? newMove : Math.max(moveNumber, newMove);
        depth = Math.max(depth, newDepth);
        nodes = Math.max(nodes, newNodes);
        if (newDepth != SearchLine.NOT_GIVEN && newDepth != lastDepth) {
            lastDepth = newDepth;
            halves.clear();
        }
    }

    /** Whether the search has come further since this was last asked. */
    boolean takeProgress() {
        boolean answer = progressed;
        progressed = false;
        return answer;
    }

    /** A mate in 0 counts as no score, since an engine is asked only about positions that have a move. */
    private @Nullable Evaluation score(Words words) {
        OptionalLong mate = words.number("mate");
        OptionalLong value = mate.isPresent() ? mate : words.number("cp");
        if (!words.has("score")
                || value.isEmpty()
                || value.getAsLong() != (int) value.getAsLong()
                || mate.equals(OptionalLong.of(0))) {
            return null;
        }
        return new EngineScore(root.position().sideToMove(), mate.isPresent(), (int) value.getAsLong()).toEvaluation();
    }

    private Map<String, Long> figures(Words words) {
        Map<String, Long> figures = new HashMap<>(runningFigures);
        noteFigure(words, SearchLine.SELECTIVE_DEPTH, figures);
        List<Long> wdl = words.following("wdl").stream()
                .limit(3)
                .filter(word -> PERMILLE.matcher(word).matches())
                .map(Long::valueOf)
                .toList();
        if (wdl.size() == 3) {
            Color mover = root.position().sideToMove();
            figures.put(SearchLine.winsOf(mover), wdl.get(0));
            figures.put(SearchLine.DRAWS, wdl.get(1));
            figures.put(SearchLine.winsOf(mover.opposite()), wdl.get(2));
        }
        return figures;
    }

    private static void noteFigure(Words words, String key, Map<String, Long> figures) {
        long count = words.count(key);
        if (count != SearchLine.NOT_GIVEN) {
            figures.put(key, count);
        }
    }

    /** The result of a bestmove line, or nothing if its move is not among the allowed ones. */
    Optional<SearchResult> result(Words words) {
        String best = words.after("bestmove");
        List<Move> choice = legalStart(List.of(best, words.after("ponder")));
        return choice.isEmpty() && !NO_MOVE.contains(best.toLowerCase(Locale.ROOT))
                ? Optional.empty()
                : Optional.of(resultOf(choice));
    }

    SearchResult resultOf(List<Move> choice) {
        return new SearchResult(choice, table.lines(choice.stream().findFirst()));
    }

    /** The moves up to the first word that is no legal one. The first must be allowed as well. */
    private List<Move> legalStart(List<String> words) {
        List<Move> moves = new ArrayList<>();
        Position current = root.position();
        for (String word : words) {
            Move move = legalMove(current, word);
            if (move == null
                    || root.rules().whyIllegal(current, move).isPresent()
                    || (moves.isEmpty() && !root.allowed().contains(move))) {
                break;
            }
            moves.add(move);
            current = current.apply(move);
        }
        return moves;
    }

    /** The move that a word names, if the modern rules allow it. */
    static @Nullable Move legalMove(Position position, String word) {
        try {
            return Uci.parse(position, word);
        } catch (ChessException noLegalMove) {
            return null;
        }
    }
}
