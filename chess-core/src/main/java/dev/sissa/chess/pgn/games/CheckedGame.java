package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Locator;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.input.Warnings;
import dev.sissa.chess.text.Results;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A game all of whose moves have been played.
 *
 * @param location where its text begins
 * @param resultIndex where its Result tag begins in that text, or 0 if it has none
 * @param beforeMoves the warnings about its tags and its spelling
 * @param atMoves the warnings about single moves
 * @param atEnd the warnings about how the game ends
 */
public record CheckedGame(
        Map<String, String> tags,
        Position start,
        Movetext movetext,
        Position end,
        Location location,
        int resultIndex,
        List<Problem> beforeMoves,
        List<Problem> atMoves,
        List<Problem> atEnd) {

    /** All warnings. The comments and the result are checked only now, since that takes time and few jobs ask. */
    public List<Problem> warnings() {
        List<Problem> inMovetext = new ArrayList<>(atMoves);
        inMovetext.addAll(movetext.checkComments(location).toList());
        inMovetext.sort(Comparator.comparingLong(problem -> problem.location().offset()));
        return Warnings.capped(Stream.of(beforeMoves, inMovetext, atEnd, checkResult())
                .flatMap(List::stream)
                .toList());
    }

    private List<Problem> checkResult() {
        String result = tags.getOrDefault(TagNames.RESULT, Results.UNKNOWN);
        BoardEnding ending = result.equals(Results.UNKNOWN) ? null : BoardEnding.of(end);
        if (ending == null || ending.result().equals(result)) {
            return List.of();
        }
        Location tag = new Locator(movetext.text, location).locate(resultIndex);
        return List.of(new Problem(
                ProblemKind.CONTRADICTED_RESULT, tag, result, ending.description() + ", which contradicts the result"));
    }
}
