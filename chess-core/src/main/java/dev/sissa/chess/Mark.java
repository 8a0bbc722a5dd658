package dev.sissa.chess;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.Objects;

/**
 * What is drawn on the board, in a PGN comment or a diagram: an arrow, or a marked square if both squares are the same.
 *
 * @param from where the arrow starts
 * @param to where it points
 * @param color its colour
 */
public record Mark(Square from, Square to, MarkColor color) implements ChessValue {
    /** Creates a mark. */
    public Mark {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(to, "to");
        Objects.requireNonNull(color, "color");
    }

    /** Tells an arrow from a marked square. */
    @JsonIgnore
    public boolean isArrow() {
        return from != to;
    }

    @Override
    public int hashCode() {
        return Objects.hash(from.index(), to.index(), color.name()); // an enum's own hash differs between JVMs
    }
}
