package dev.sissa.chess.engine;

import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.Evaluation;
import java.io.Serializable;

/**
 * A score as UCI gives it, from one side. Release 1.1.0 stored scores under this name, and they open as evaluations.
 *
 * @param value the centipawns; or the moves until mate, negative if this side gets mated and 0 if it is mated now
 */
record EngineScore(Color side, boolean isMate, int value) implements Serializable {
    Evaluation toEvaluation() {
        int forWhite = side == Color.WHITE ? value : -Math.max(value, -Integer.MAX_VALUE);
        return isMate
                ? new Evaluation.Mate(forWhite, value > 0 ? side : side.opposite())
                : new Evaluation.Centipawns(forWhite);
    }

    private Object readResolve() {
        return toEvaluation();
    }
}
