package dev.sissa.chess.pgn;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive plies, as a linked list of array slices. A line that was read is one array, and an edit shares all of it
 * that follows the change.
 */
public final class Run implements Iterable<Ply> {
    public static final Run EMPTY = new Run(new Ply[0], 0, null);

    private final Ply[] plies;
    private final int from;
    private final @Nullable Run rest;

    private Run(Ply[] plies, int from, @Nullable Run rest) {
        this.plies = plies;
        this.from = from;
        this.rest = rest;
    }

    /** Takes over the array. */
    public static Run of(Ply[] plies) {
        return plies.length == 0 ? EMPTY : new Run(plies, 0, EMPTY);
    }

    public Run after(Ply first) {
        return new Run(new Ply[] {first}, 0, this);
    }

    public boolean isEmpty() {
        return rest == null;
    }

    public Ply first() {
        return plies[from];
    }

    public Run withoutFirst() {
        return from + 1 < plies.length ? new Run(plies, from + 1, rest) : Objects.requireNonNull(rest);
    }

    public int size() {
        int size = 0;
        for (Run run = this; run != null; run = run.rest) {
            size += run.plies.length - run.from;
        }
        return size;
    }

    @Override
    public Iterator<Ply> iterator() {
        return new Iterator<>() {
            private Run run = Run.this;
            private int next = from;

            @Override
            public boolean hasNext() {
                return !run.isEmpty();
            }

            @Override
            public Ply next() {
                Run after = run.rest;
                if (after == null) {
                    throw new NoSuchElementException();
                }
                Ply ply = run.plies[next++];
                if (next == run.plies.length) {
                    run = after;
                    next = after.from;
                }
                return ply;
            }
        };
    }
}
