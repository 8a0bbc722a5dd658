package dev.sissa.chess.game;

/** Why a game was won. */
public enum WinReason {
    /** The loser was mated. */
    CHECKMATE("by checkmate"),
    /** The loser resigned. */
    RESIGNATION("by resignation"),
    /** The loser ran out of time. */
    TIMEOUT("on time"),
    /** The loser left the game. */
    ABANDONMENT("by abandonment"),
    /** The loser broke a rule. */
    FORFEIT("by forfeit"),
    /** An arbiter decided the game. */
    ADJUDICATION("by adjudication"),
    /** A record gives the result, and no reason that the library knows. */
    UNKNOWN(""),
    /** In Atomic, the loser's king was blown up. */
    EXPLOSION("by blowing up the king"),
    /** In Antichess, the winner has no piece left, or none that can move. */
    NO_MOVES_LEFT("by having no move left"),
    /** In Horde, Black has captured every white piece. */
    HORDE_CAPTURED("by capturing the whole horde"),
    /** In Racing Kings, only the winner's king has reached the eighth rank. */
    RACE_WON("by reaching the eighth rank first"),
    /** In King of the Hill, the winner's king has reached the centre. */
    HILL_REACHED("by bringing the king to the centre"),
    /** In Three-check, the winner has given the third check. */
    THIRD_CHECK("by giving the third check");

    /** What follows "White wins". Stored PGN holds these words. */
    final String manner;

    WinReason(String manner) {
        this.manner = manner;
    }
}
