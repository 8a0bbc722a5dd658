package dev.sissa.chess.perft;

import static dev.sissa.chess.packing.WholeNumber.asLong;
import static dev.sissa.chess.packing.WholeNumber.orZero;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import org.jspecify.annotations.Nullable;

/**
 * The leaves of a perft, sorted by the move that led to each, as the published tables sort them.
 *
 * @param leaves all leaves
 * @param captures those after a capture, en passant included
 * @param enPassant those after an en passant capture
 * @param castles those after castling
 * @param promotions those after a promotion
 * @param checks those in check, mates included
 * @param checkmates those in checkmate
 */
public record PerftBreakdown(
        long leaves, long captures, long enPassant, long castles, long promotions, long checks, long checkmates)
        implements ChessValue {

    @JsonValue
    private Json toJson() {
        return new Json(
                WholeNumber.of(leaves),
                WholeNumber.of(captures),
                WholeNumber.of(enPassant),
                WholeNumber.of(castles),
                WholeNumber.of(promotions),
                WholeNumber.of(checks),
                WholeNumber.of(checkmates));
    }

    @JsonCreator
    private static PerftBreakdown fromJson(Json json) {
        return new PerftBreakdown(
                asLong(orZero(json.leaves()), "leaves"),
                asLong(orZero(json.captures()), "captures"),
                asLong(orZero(json.enPassant()), "enPassant"),
                asLong(orZero(json.castles()), "castles"),
                asLong(orZero(json.promotions()), "promotions"),
                asLong(orZero(json.checks()), "checks"),
                asLong(orZero(json.checkmates()), "checkmates"));
    }

    @JsonForm
    private record Json(
            @Nullable WholeNumber leaves,
            @Nullable WholeNumber captures,
            @Nullable WholeNumber enPassant,
            @Nullable WholeNumber castles,
            @Nullable WholeNumber promotions,
            @Nullable WholeNumber checks,
            @Nullable WholeNumber checkmates) {}
}
