package dev.sissa.chess.live;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import java.util.Arrays;

/** Opens the refusal of this name that release 1.1.0 serialized, as a {@link RefusedActionException}. */
final class RefusedLiveActionException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final LiveRefusalReason reason;

    RefusedLiveActionException(String message, LiveRefusalReason reason) {
        super(message);
        this.reason = reason;
    }

    private Object readResolve() {
        RefusalReason same = RefusalReason.valueOf(reason.name());
        RefusedActionException refusal =
                new RefusedActionException(same, Refusals.explanation(same), String.valueOf(getMessage()));
        refusal.setStackTrace(getStackTrace());
        Arrays.stream(getSuppressed()).forEach(refusal::addSuppressed);
        if (getCause() != null) {
            refusal.initCause(getCause());
        }
        return refusal;
    }
}
