package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.required;

import dev.sissa.chess.Color;
import org.jspecify.annotations.Nullable;

/** The JSON form of an evaluation, which has either centipawns, or the moves and the winner of a mate. */
record JsonEvaluation(
        @Nullable Integer centipawns,
        @Nullable Integer mate,
        @Nullable Color winner) {

    static JsonEvaluation of(Evaluation evaluation) {
        return evaluation instanceof Evaluation.Mate forced
                ? new JsonEvaluation(null, forced.moves(), forced.winner())
                : new JsonEvaluation(((Evaluation.Centipawns) evaluation).value(), null, null);
    }

    <T extends Evaluation> T toEvaluation(Class<T> kind) {
        if (centipawns != null && mate != null) {
            throw new IllegalArgumentException("An evaluation has \"centipawns\" or \"mate\", not both");
        }
        Evaluation evaluation = mate == null
                ? new Evaluation.Centipawns(required(centipawns, "centipawns"))
                : new Evaluation.Mate(mate, required(winner, "winner"));
        if (!kind.isInstance(evaluation)) {
            throw new IllegalArgumentException("The evaluation " + evaluation + " is no " + kind.getSimpleName());
        }
        return kind.cast(evaluation);
    }
}
