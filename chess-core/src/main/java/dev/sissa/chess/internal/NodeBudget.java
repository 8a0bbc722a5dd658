package dev.sissa.chess.internal;

/** Counts the nodes of one search. Once it has refused a node it refuses all, so a search need only unwind. */
public final class NodeBudget {
    private final long limit;
    private long spent;
    private boolean exhausted;

    public NodeBudget(long limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("The budget must be 0 or more nodes, not " + limit);
        }
        this.limit = limit;
    }

    /** Takes one node, unless none is left or the thread is interrupted. */
    public boolean spend() {
        exhausted |= spent == limit || Thread.currentThread().isInterrupted();
        spent += exhausted ? 0 : 1;
        return !exhausted;
    }

    public long spent() {
        return spent;
    }

    public boolean isExhausted() {
        return exhausted;
    }
}
