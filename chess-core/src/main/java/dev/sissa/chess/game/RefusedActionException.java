package dev.sissa.chess.game;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Position;

/** An action that the state of a game does not allow: a move after the end, a wrong claim, accepting a lapsed offer. */
public final class RefusedActionException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final RefusalReason reason;
    private final String explanation;

    RefusedActionException(String action, Refusal refusal, Position position) {
        super("Cannot " + action + ": " + refusal.explanation() + ". Position: " + position);
        this.reason = refusal.reason();
        this.explanation = refusal.explanation();
    }

    /** Returns why the action was refused. */
    public RefusalReason reason() {
        return reason;
    }

    /** Returns what stood in the way, as an English clause to show to the player. Unlike the message, it has no FEN. */
    @Override
    public String explanation() {
        return explanation;
    }
}
