package dev.sissa.chess.notation;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** Writes consecutive moves with their numbers, in any notation. */
final class NumberedLine {
    private NumberedLine() {}

    static String format(Position position, List<Move> moves, BiFunction<Position, Move, String> notation) {
        StringJoiner line = new StringJoiner(" ");
        Position current = position;
        for (Move move : moves) {
            if (current.sideToMove() == Color.WHITE) {
                line.add(current.moveNumber() + ".");
            } else if (line.length() == 0) {
                line.add(current.moveNumber() + "...");
            }
            line.add(notation.apply(current, move));
            current = current.apply(move);
        }
        return line.toString();
    }
}
