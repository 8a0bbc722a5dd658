package dev.sissa.chess;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.packing.JsonForm;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong with a {@link Setup}.
 *
 * @param kind what is wrong
 * @param squares the squares that an editor would mark; none if a king is missing
 * @param description the problem in English
 */
public record SetupProblem(Kind kind, SquareSet squares, String description) implements ChessValue {
    /** The kinds of problem. All but the last two make a setup unplayable. */
    public enum Kind {
        /** A side has no king. */
        MISSING_KING,
        /** A side has more than one king, or White has one in Horde. */
        TOO_MANY_KINGS,
        /** A pawn stands on the first or last rank. */
        PAWN_ON_BACK_RANK,
        /** The side that is not to move is in check. */
        WAITING_SIDE_IN_CHECK,
        /** A castling right lacks its king or rook, or shares its side of the king with another right. */
        STALE_CASTLING_RIGHT,
        /** No double step can have left the en passant square. */
        STALE_EN_PASSANT_SQUARE,
        /** The variant has no such position: a pawn in Racing Kings, for example, or both sides with three checks. */
        NOT_IN_VARIANT,
        /** No last move can have given this check. The setup is playable. */
        IMPOSSIBLE_CHECK,
        /** A side has more than promotions can account for. The setup is playable. */
        TOO_MUCH_MATERIAL
    }

    /** Tells whether {@link Position#of} refuses a setup for this. If not, the setup merely cannot arise in a game. */
    public boolean preventsPlay() {
        return kind != Kind.IMPOSSIBLE_CHECK && kind != Kind.TOO_MUCH_MATERIAL;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.name(), squares, description); // an enum's own hash differs from one JVM to the next
    }

    /** Returns the description. */
    @Override
    public String toString() {
        return description;
    }

    @JsonValue
    private Json toJson() {
        return new Json(kind, squares, description);
    }

    @JsonCreator
    private static SetupProblem fromJson(Json json) {
        return new SetupProblem(
                required(json.kind(), "kind"), SquareSet.orEmpty(json.squares()), orEmpty(json.description()));
    }

    @JsonForm
    private record Json(
            Kind kind,
            @Nullable SquareSet squares,
            @Nullable String description) {}
}
