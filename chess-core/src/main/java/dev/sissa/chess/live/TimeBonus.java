package dev.sissa.chess.live;

/** What a player gets for each move of a {@link TimePeriod}. */
public enum TimeBonus {
    /** Nothing. */
    NONE,
    /** Fischer's increment: the time is added, and can be saved. */
    INCREMENT,
    /** The simple or US delay: the clock waits so long before it runs. What is not used is not saved. */
    DELAY,
    /**
     * Bronstein's delay: the clock runs at once, and after the move gives back what was used, up to this time. The flag
     * falls when it would under {@link #DELAY}, so the clock shows zero for this long before it does.
     */
    BRONSTEIN
}
