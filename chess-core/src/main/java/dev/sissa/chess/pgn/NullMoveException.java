package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Position;

/** A null move where there can be none: in check, after the end of a variant game, or in a line that is to be played by the rules. */
final class NullMoveException extends ChessException {
    private static final long serialVersionUID = 1L;

    NullMoveException(Position position, String problem) {
        super("Cannot play a null move: " + problem + ". Position: " + position, "a player cannot pass the turn here");
    }

    /** The error for a position in which the turn cannot be passed. */
    static NullMoveException refused(Position position) {
        return new NullMoveException(position, position.isVariantEnd() ? "the game is over" : "the king is in check");
    }
}
