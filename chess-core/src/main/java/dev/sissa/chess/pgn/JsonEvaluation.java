package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;

import dev.sissa.chess.Color;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import org.jspecify.annotations.Nullable;

/** The JSON form of an evaluation, which has either centipawns, or the moves and the winner of a mate. */
@JsonForm
record JsonEvaluation(
        @Nullable WholeNumber centipawns,
        @Nullable WholeNumber mate,
        @Nullable Color winner) {

    static JsonEvaluation of(Evaluation evaluation) {
        return evaluation instanceof Evaluation.Mate forced
                ? new JsonEvaluation(null, WholeNumber.of(forced.moves()), forced.winner())
                : new JsonEvaluation(WholeNumber.of(((Evaluation.Centipawns) evaluation).value()), null, null);
    }

    <T extends Evaluation> T toEvaluation(Class<T> kind) {
        if (centipawns != null && mate != null) {
            throw new IllegalArgumentException("An evaluation has \"centipawns\" or \"mate\", not both");
        }
        Evaluation evaluation = mate == null
                ? new Evaluation.Centipawns(asInt(centipawns, "centipawns"))
                : new Evaluation.Mate(asInt(mate, "mate"), required(winner, "winner"));
        requireAgreement(winner, of(evaluation).winner, "winner");
        if (!kind.isInstance(evaluation)) {
            throw new IllegalArgumentException("The evaluation " + evaluation + " is no " + kind.getSimpleName());
        }
        return kind.cast(evaluation);
    }
}
