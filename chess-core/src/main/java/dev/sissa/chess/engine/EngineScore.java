package dev.sissa.chess.engine;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.Evaluation;
import java.util.Objects;

/**
 * An engine's opinion of a position, from one side: positive is good for that side.
 *
 * @param side whose view it is; in a search, the side to move
 * @param isMate whether the value counts moves until mate, and not centipawns
 * @param value the centipawns; or the moves, negative if this side gets mated and 0 if it is mated now
 */
public record EngineScore(Color side, boolean isMate, int value) implements ChessValue {
    /** Creates a score. */
    public EngineScore {
        Objects.requireNonNull(side, "side");
    }

    /** Returns the score from White's side, as PGN has it. */
    public Evaluation toEvaluation() {
        int forWhite = side == Color.WHITE ? value : -Math.max(value, -Integer.MAX_VALUE);
        return isMate ? new Evaluation.Mate(forWhite) : new Evaluation.Centipawns(forWhite);
    }

    @Override
    public int hashCode() {
        return Objects.hash(side.name(), isMate, value);
    }
}
