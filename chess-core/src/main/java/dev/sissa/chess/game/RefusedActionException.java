package dev.sissa.chess.game;

import dev.sissa.chess.ChessException;
import java.util.Objects;

/** An action that the state of a game or a clock does not allow: a move out of turn or after the end, a wrong claim. */
public final class RefusedActionException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final RefusalReason reason;
    private final String explanation;

    /** Creates a refusal, with an explanation for the player and a message for the log. */
    public RefusedActionException(RefusalReason reason, String explanation, String message) {
        super(message);
        this.reason = Objects.requireNonNull(reason, "reason");
        this.explanation = Objects.requireNonNull(explanation, "explanation");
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
