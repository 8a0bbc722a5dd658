package dev.sissa.chess;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.packing.JsonForm;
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
    public boolean isArrow() {
        return from != to;
    }

    @Override
    public int hashCode() {
        return Objects.hash(from.index(), to.index(), color.name()); // an enum's own hash differs between JVMs
    }

    @JsonValue
    private Json toJson() {
        return new Json(from, to, color);
    }

    @JsonCreator
    private static Mark fromJson(Json json) {
        return new Mark(required(json.from(), "from"), required(json.to(), "to"), required(json.color(), "color"));
    }

    @JsonForm
    private record Json(Square from, Square to, MarkColor color) {}
}
