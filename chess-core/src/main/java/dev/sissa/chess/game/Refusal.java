package dev.sissa.chess.game;

/**
 * What stands in the way of an action. Asking what can be claimed meets many of these, so it is not yet an exception.
 *
 * @param explanation a clause that can follow "Cannot claim a draw:"
 */
record Refusal(RefusalReason reason, String explanation) {}
