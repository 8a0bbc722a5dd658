package dev.sissa.chess.book;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;
import static dev.sissa.chess.packing.WholeNumber.orZero;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move for a book that is to be written.
 *
 * @param position where the move is played
 * @param move the move
 * @param weight how often to play it, in proportion to the other moves of its position; 0 means never
 */
public record BookEntry(Position position, Move move, int weight) implements ChessValue {
    /**
     * Creates an entry.
     *
     * @throws IllegalMoveException if the move is illegal
     * @throws IllegalArgumentException if the weight is negative
     */
    public BookEntry {
        Optional<IllegalReason> fault = position.whyIllegal(move);
        if (fault.isPresent()) {
            throw new IllegalMoveException(position, move, fault.get());
        }
        BookMove.requireWeight(weight);
    }

    @JsonValue
    private Json toJson() {
        return new Json(position, move, WholeNumber.of(weight));
    }

    @JsonCreator
    private static BookEntry fromJson(Json json) {
        return new BookEntry(
                required(json.position(), "position"),
                required(json.move(), "move"),
                asInt(orZero(json.weight()), "weight"));
    }

    @JsonForm
    private record Json(
            Position position, Move move, @Nullable WholeNumber weight) {}
}
