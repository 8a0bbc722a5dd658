package dev.sissa.chess.book;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;
import static dev.sissa.chess.packing.WholeNumber.orZero;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Move;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A move from an opening book.
 *
 * @param move the move
 * @param weight how often to play it, in proportion to the other moves of its position; 0 means never
 */
public record BookMove(Move move, int weight) implements ChessValue {
    /**
     * Creates the pair.
     *
     * @throws IllegalArgumentException if the weight is negative
     */
    public BookMove {
        Objects.requireNonNull(move);
        requireWeight(weight);
    }

    static void requireWeight(int weight) {
        if (weight < 0) {
            throw new IllegalArgumentException("A weight cannot be negative: " + weight);
        }
    }

    @JsonValue
    private Json toJson() {
        return new Json(move, WholeNumber.of(weight));
    }

    @JsonCreator
    private static BookMove fromJson(Json json) {
        return new BookMove(required(json.move(), "move"), asInt(orZero(json.weight()), "weight"));
    }

    @JsonForm
    private record Json(Move move, @Nullable WholeNumber weight) {}
}
