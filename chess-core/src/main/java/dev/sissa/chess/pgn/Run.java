package dev.sissa.chess.pgn;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of a line, as a linked list of array slices. A line that was read is one array, and an edit shares all of it
 * that follows the change.
 */
final class Run implements Iterable<PgnNode> {
    static final Run EMPTY = new Run(new PgnNode[0], 0, null);

    private final PgnNode[] plies;
    private final int from;
    private final @Nullable Run rest;

    private Run(PgnNode[] plies, int from, @Nullable Run rest) {
        this.plies = plies;
        this.from = from;
        this.rest = rest;
    }

    /** Takes over the array. */
    static Run of(PgnNode[] plies) {
        return plies.length == 0 ? EMPTY : new Run(plies, 0, EMPTY);
    }

    Run after(PgnNode first) {
        return new Run(new PgnNode[] {first}, 0, this);
    }

    boolean isEmpty() {
        return rest == null;
    }

    PgnNode first() {
        return plies[from];
    }

    Run withoutFirst() {
        return from + 1 < plies.length ? new Run(plies, from + 1, rest) : Objects.requireNonNull(rest);
    }

    int size() {
        int size = 0;
        for (Run run = this; run != null; run = run.rest) {
            size += run.plies.length - run.from;
        }
        return size;
    }

    PgnNode[] toArray() {
        PgnNode[] all = new PgnNode[size()];
        int filled = 0;
        for (Run run = this; run != null; run = run.rest) {
            System.arraycopy(run.plies, run.from, all, filled, run.plies.length - run.from);
            filled += run.plies.length - run.from;
        }
        return all;
    }

    @Override
    public Iterator<PgnNode> iterator() {
        return new Iterator<>() {
            private Run run = Run.this;
            private int next = from;

            @Override
            public boolean hasNext() {
                return !run.isEmpty();
            }

            @Override
            public PgnNode next() {
                Run after = run.rest;
                if (after == null) {
                    throw new NoSuchElementException();
                }
                PgnNode ply = run.plies[next++];
                if (next == run.plies.length) {
                    run = after;
                    next = after.from;
                }
                return ply;
            }
        };
    }
}
