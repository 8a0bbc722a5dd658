package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Square;
import java.util.Objects;

/**
 * What an annotator drew on the board: an arrow, or a coloured square if both squares are the same.
 *
 * @param from where the arrow starts
 * @param to where it points
 * @param color its colour
 */
public record PgnMark(Square from, Square to, MarkColor color) implements ChessValue {
    /** Creates a mark. */
    public PgnMark {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(to, "to");
        Objects.requireNonNull(color, "color");
    }

    /** Tells an arrow from a coloured square. */
    public boolean isArrow() {
        return from != to;
    }

    @Override
    public int hashCode() {
        return Objects.hash(from.index(), to.index(), color.name()); // an enum's own hash differs between JVMs
    }
}
