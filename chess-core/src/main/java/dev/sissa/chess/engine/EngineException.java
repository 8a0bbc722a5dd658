package dev.sissa.chess.engine;

import dev.sissa.chess.ChessException;
import java.util.List;

/** An engine that failed. It has been closed, unless the reason is {@link Reason#UNSUPPORTED}. */
public final class EngineException extends ChessException {
    private static final long serialVersionUID = 1L;

    /** What went wrong. */
    public enum Reason {
        /** The program is missing, cannot be run, or fails the check of its copy protection. */
        CANNOT_START,
        /** It ended before it answered. */
        DIED,
        /** It did not answer in time. */
        TIMED_OUT,
        /** It printed more than 100 MB for one answer. */
        FLOODED,
        /** Its best move is illegal, or cannot be read. */
        ILLEGAL_MOVE,
        /** It lacks what the search needs: a variant, Chess960, several lines, or keeping to chosen moves. */
        UNSUPPORTED,
        /** The waiting thread was interrupted. The interrupt stays set. */
        INTERRUPTED,
        /** It was closed, or had failed before. */
        CLOSED
    }

    private final Reason reason;
    private final String[] lastLines;

    EngineException(Reason reason, String message, List<String> lastLines) {
        super(message, explain(reason));
        this.reason = reason;
        this.lastLines = lastLines.toArray(new String[0]);
    }

    /** Returns what went wrong. */
    public Reason reason() {
        return reason;
    }

    /** Returns the last ten lines that the engine printed on either stream, oldest first and cut short. */
    public List<String> lastLines() {
        return List.of(lastLines);
    }

    private static String explain(Reason reason) {
        return switch (reason) {
            case CANNOT_START -> "the engine could not be started";
            case DIED, CLOSED -> "the engine is no longer running";
            case TIMED_OUT -> "the engine did not answer in time";
            case FLOODED -> "the engine wrote more than can be read";
            case ILLEGAL_MOVE -> "the engine chose an illegal move";
            case UNSUPPORTED -> "the engine cannot play or analyse in this way";
            case INTERRUPTED -> "the wait for the engine was cut short";
        };
    }
}
