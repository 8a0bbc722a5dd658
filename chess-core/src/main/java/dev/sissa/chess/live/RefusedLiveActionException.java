package dev.sissa.chess.live;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.text.OneLine;
import java.time.Instant;

/** An action that the rules of competition do not allow: out of turn, out of order, during a pause or after the end. */
public final class RefusedLiveActionException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final LiveRefusalReason reason;

    RefusedLiveActionException(String action, LiveRefusalReason reason) {
        this(action, reason, "");
    }

    private RefusedLiveActionException(String action, LiveRefusalReason reason, String detail) {
        super(OneLine.of("Cannot " + action + ": " + reason.explanation + detail));
        this.reason = reason;
    }

    static RefusedLiveActionException tooEarly(String action, Instant at, Instant lastAction) {
        return new RefusedLiveActionException(
                action + " at " + at, LiveRefusalReason.EARLIER_INSTANT, ", at " + lastAction);
    }

    static RefusedLiveActionException gameOver(String action, Ending ending) {
        return new RefusedLiveActionException(action, LiveRefusalReason.GAME_OVER, " (" + ending.description() + ")");
    }

    /** Returns why the action was refused. */
    public LiveRefusalReason reason() {
        return reason;
    }

    @Override
    public String explanation() {
        return reason.explanation;
    }
}
