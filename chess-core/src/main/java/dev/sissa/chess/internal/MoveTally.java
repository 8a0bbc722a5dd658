package dev.sissa.chess.internal;

/** Sums the numbers of legal moves of many boards. It may put the work off until the total is asked for. */
public interface MoveTally {
    void add(Board board);

    /** Returns the total, and starts again from zero. */
    long drain();
}
