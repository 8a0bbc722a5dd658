package dev.sissa.chess.live;

import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;

/** The refusals that only a live game or a clock makes, in words for the player. */
final class Refusals {
    private Refusals() {}

    static void require(boolean met, String action, RefusalReason otherwise) {
        if (!met) {
            throw of(action, otherwise);
        }
    }

    static RefusedActionException of(String action, RefusalReason reason) {
        return of(action, reason, explanation(reason));
    }

    static RefusedActionException of(String action, RefusalReason reason, String explanation) {
        return new RefusedActionException(reason, explanation, "Cannot " + action + ": " + explanation);
    }

    static String explanation(RefusalReason reason) {
        return switch (reason) {
            case GAME_OVER -> "the game is over";
            case EARLIER_INSTANT -> "the request is older than the last action in the game";
            case NOT_YOUR_TURN -> "it is the opponent's move";
            case PAUSED -> "the clock is paused";
            case NOT_PAUSED -> "the clock is not paused";
            case NOTHING_TO_TAKE_BACK -> "there is no move to take back";
            case NO_TAKE_BACK_PROPOSAL ->
                "the opponent proposes no take-back; a proposal lapses when either player moves";
            case TAKE_BACK_PENDING -> "the opponent's proposal of a take-back is not answered yet";
            case TOO_LONG -> "a game cannot last longer than 50,000 moves";
            default -> throw new AssertionError("Only a Game refuses for " + reason);
        };
    }
}
