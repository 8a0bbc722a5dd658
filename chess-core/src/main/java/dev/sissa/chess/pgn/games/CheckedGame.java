package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.Warnings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A game all of whose moves have been played.
 *
 * @param location where its text begins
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
        List<Problem> beforeMoves,
        List<Problem> atMoves,
        List<Problem> atEnd) {

    /** All warnings. Those about commands in comments are looked for only now, since that means reading every comment. */
    public List<Problem> warnings() {
        List<Problem> inMovetext = new ArrayList<>(atMoves);
        inMovetext.addAll(movetext.checkCommands(location).toList());
        inMovetext.sort(Comparator.comparingLong(problem -> problem.location().offset()));
        return Warnings.capped(
                Stream.of(beforeMoves, inMovetext, atEnd).flatMap(List::stream).toList());
    }
}
