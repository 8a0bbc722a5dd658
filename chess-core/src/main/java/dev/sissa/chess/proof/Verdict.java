package dev.sissa.chess.proof;

/** What a search found out about its claim. */
public enum Verdict {
    /** The claim holds. */
    PROVED,
    /** The claim does not hold. */
    REFUTED,
    /** The budget ran out first, or the thread was interrupted. This proves nothing either way. */
    UNKNOWN
}
