package dev.sissa.chess;

/** The base of every error about chess: bad text, an illegal move, an unplayable position, a refused action. */
public abstract class ChessException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an error whose message says what is wrong and where. */
    protected ChessException(String message) {
        super(message);
    }

    /** Creates an error that another one caused. */
    protected ChessException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Returns what stood in the way, in English, to show to a player. It holds no FEN and no name from the API. */
    public String explanation() {
        return String.valueOf(getMessage());
    }
}
