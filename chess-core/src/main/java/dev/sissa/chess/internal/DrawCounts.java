package dev.sissa.chess.internal;

/** The numbers in the rules on repetition and on moves without progress. */
public final class DrawCounts {
    public static final int THREEFOLD = 3;
    public static final int FIVEFOLD = 5;
    public static final int FIFTY_MOVES_IN_PLIES = 100;
    public static final int SEVENTY_FIVE_MOVES_IN_PLIES = 150;

    private DrawCounts() {}
}
