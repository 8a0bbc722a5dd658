package dev.sissa.chess.engine;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.notation.Uci;
import dev.sissa.chess.pgn.Evaluation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what an engine prints during one search. The parts of a report may come in any order, among unknown words. */
final class SearchReader {
    private static final int MOST_LINES = 500;

    /** No engine searches deeper, so a greater depth is no sign of life. */
    private static final int DEEPEST = 1000;

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,18}");
    private static final Set<String> NO_MOVE = Set.of("(none)", "none", "0000", "a1a1", "null");

    final Position position;
    private final PawnRules rules;
    private final Map<Integer, SearchLine> lines = new TreeMap<>();
    private long depth = SearchLine.NOT_GIVEN;
    private long nodes = SearchLine.NOT_GIVEN;
    private long moveNumber;
    private boolean progressed;

    SearchReader(Game game) {
        position = game.position();
        rules = game.rulebook().pawnRules();
    }

    /** The words of a line, without the free text that may end it. */
    static List<String> words(String line) {
        List<String> words = List.of(SPACES.split(line, -1));
        return words.contains("string") ? words.subList(0, words.indexOf("string")) : words;
    }

    /** The report in an info line, if it has a score or moves. */
    Optional<SearchLine> info(List<String> words) {
        noteProgress(words);
        Evaluation score = words.contains("score") ? score(words) : null;
        List<Move> moves = legalStart(following("pv", words));
        long rank = Math.max(1, count("multipv", words));
        if ((score == null && moves.isEmpty()) || rank > MOST_LINES) {
            return Optional.empty();
        }
        boolean exact = !words.contains("lowerbound") && !words.contains("upperbound");
        SearchLine line = new SearchLine(
                (int) rank, score, exact, moves, count("depth", words), count("nodes", words), count("time", words));
        return Optional.of(lines.merge(line.rank(), line, (earlier, later) -> later.completedBy(earlier)));
    }

    private void noteProgress(List<String> words) {
        long newDepth = Math.min(count("depth", words), DEEPEST);
        long newNodes = count("nodes", words);
        long newMove = Math.min(count("currmovenumber", words), MOST_LINES);
        progressed |= newDepth > depth || newNodes > nodes || newMove > moveNumber;
        moveNumber = newDepth > depth || newNodes > nodes ? newMove : Math.max(moveNumber, newMove);
        depth = Math.max(depth, newDepth);
        nodes = Math.max(nodes, newNodes);
    }

    /** Whether the search has come further since this was last asked. */
    boolean takeProgress() {
        boolean answer = progressed;
        progressed = false;
        return answer;
    }

    private @Nullable Evaluation score(List<String> words) {
        OptionalLong mate = number("mate", words);
        OptionalLong value = mate.isPresent() ? mate : number("cp", words);
        return value.isPresent() && value.getAsLong() == (int) value.getAsLong()
                ? new EngineScore(position.sideToMove(), mate.isPresent(), (int) value.getAsLong()).toEvaluation()
                : null;
    }

    /** The result of a bestmove line, or nothing if its move is not legal. */
    Optional<SearchResult> result(List<String> words) {
        String best = words.size() > 1 ? words.get(1) : "";
        List<Move> choice = legalStart(Stream.concat(
                        Stream.of(best), following("ponder", words).stream().limit(1))
                .toList());
        return choice.isEmpty() && !NO_MOVE.contains(best.toLowerCase(Locale.ROOT))
                ? Optional.empty()
                : Optional.of(new SearchResult(choice, lines.values()));
    }

    /** The result of a position without a move, which many engines cannot be asked about. */
    SearchResult resultWithoutMoves() {
        Evaluation score = new EngineScore(position.sideToMove(), position.isCheck(), 0).toEvaluation();
        return new SearchResult(List.of(), List.of(new SearchLine(1, score, true, List.of(), 0, 0, 0)));
    }

    private List<Move> legalStart(List<String> words) {
        List<Move> moves = new ArrayList<>();
        Position current = position;
        for (String word : words) {
            Move move = legalMove(current, word);
            if (move == null) {
                break;
            }
            moves.add(move);
            current = current.apply(move);
        }
        return moves;
    }

    private @Nullable Move legalMove(Position current, String word) {
        try {
            Move move = Uci.parse(current, word);
            return rules.whyIllegal(current, move).isEmpty() ? move : null;
        } catch (ChessException noLegalMove) {
            return null;
        }
    }

    private static List<String> following(String keyword, List<String> words) {
        return words.contains(keyword) ? words.subList(words.indexOf(keyword) + 1, words.size()) : List.of();
    }

    private static OptionalLong number(String keyword, List<String> words) {
        List<String> rest = following(keyword, words);
        return !rest.isEmpty() && NUMBER.matcher(rest.get(0)).matches()
                ? OptionalLong.of(Long.parseLong(rest.get(0)))
                : OptionalLong.empty();
    }

    private static long count(String keyword, List<String> words) {
        return Math.max(number(keyword, words).orElse(SearchLine.NOT_GIVEN), SearchLine.NOT_GIVEN);
    }
}
