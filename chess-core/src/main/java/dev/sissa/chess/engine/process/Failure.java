package dev.sissa.chess.engine.process;

import java.util.List;

/**
 * What went wrong with a process.
 *
 * @param message one line, which ends with the last that the process printed
 */
public record Failure(Kind kind, String message, List<String> lastLines) {
    /** The kinds that the process can tell by itself. */
    public enum Kind {
        CANNOT_START,
        DIED,
        TIMED_OUT,
        FLOODED,
        INTERRUPTED,
        CLOSED
    }
}
