package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.Line;
import dev.sissa.chess.pgn.input.Problem;
import java.util.List;
import java.util.Map;

/** A game all of whose moves have been played. */
public record CheckedGame(
        Map<String, String> tags, Position start, Line mainLine, Position end, List<Problem> warnings) {}
