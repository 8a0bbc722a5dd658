package dev.sissa.chess.game;

import dev.sissa.chess.Position;

/**
 * What stands in the way of an action. It is not an exception, because listing the claimable draws makes many of them.
 *
 * @param explanation a clause for the player, which can follow "Cannot claim a draw:"
 */
record Refusal(RefusalReason reason, String explanation) {
    RefusedActionException toException(String action, Position position) {
        return toException(action, position, "");
    }

    /** The advice is for the programmer, so only the message has it. */
    RefusedActionException toException(String action, Position position, String advice) {
        String message = "Cannot " + action + ": " + explanation + advice + ". Position: " + position;
        return new RefusedActionException(reason, explanation, message);
    }
}
