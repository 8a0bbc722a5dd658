package dev.sissa.chess.proof;

/** Counts the nodes of one search down. Once it has refused a node it refuses all, so a search need only unwind. */
final class NodeBudget {
    private long left;
    private boolean exhausted;

    NodeBudget(long nodes) {
        if (nodes < 0) {
            throw new IllegalArgumentException("The budget cannot be negative: " + nodes);
        }
        left = nodes;
    }

    /** Takes one node, unless none is left or the thread is interrupted. */
    boolean spend() {
        exhausted |= left-- == 0 || Thread.currentThread().isInterrupted();
        return !exhausted;
    }

    boolean isExhausted() {
        return exhausted;
    }
}
