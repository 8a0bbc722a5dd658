package dev.sissa.chess.notation.reading;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.util.List;

/** Makes the error for text that fits several moves. Its type is exported, and so lies above the readers. */
@FunctionalInterface
public interface Ambiguity {
    ChessException error(Position position, String text, List<Move> candidates);
}
