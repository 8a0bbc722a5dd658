package dev.sissa.chess.game;

/** Why a game was won. */
public enum WinReason {
    /** The loser was mated. */
    CHECKMATE,
    /** The loser resigned. */
    RESIGNATION,
    /** The loser ran out of time. */
    TIMEOUT
}
