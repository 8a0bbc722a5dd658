package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessException;

/** A game that cannot be read. */
public final class PgnException extends ChessException {
    private static final long serialVersionUID = 1L;

    PgnException(String message) {
        super(message);
    }
}
