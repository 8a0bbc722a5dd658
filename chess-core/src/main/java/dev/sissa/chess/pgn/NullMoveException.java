package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Position;

/** A null move where there can be none: in check, or in a line that is to be played by the rules. */
public final class NullMoveException extends ChessException {
    private static final long serialVersionUID = 1L;

    NullMoveException(Position position, String problem) {
        super("Cannot play a null move: " + problem + ". Position: " + position);
    }

    static NullMoveException inCheck(Position position) {
        return new NullMoveException(position, "the king is in check");
    }
}
