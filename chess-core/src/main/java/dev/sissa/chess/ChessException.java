package dev.sissa.chess;

import org.jspecify.annotations.Nullable;

/** The base of every error about chess: bad text, an illegal move, an unplayable position, a refused action. */
public abstract class ChessException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Null if the message serves, if a subclass has its own, or if an earlier release stored the error. */
    private final @Nullable String explanation;

    /** Creates an error whose message says what is wrong and where. */
    protected ChessException(String message) {
        super(message);
        this.explanation = null;
    }

    /** Creates an error with a message for the log, and an {@link #explanation()} for a player. */
    protected ChessException(String message, String explanation) {
        super(message);
        this.explanation = explanation;
    }

    /** Creates an error that another one caused. */
    protected ChessException(String message, Throwable cause) {
        super(message, cause);
        this.explanation = null;
    }

    /** Returns what stood in the way, in English, to show to a player. It holds no FEN and no name from the API. */
    public String explanation() {
        return explanation == null ? String.valueOf(getMessage()) : explanation;
    }
}
