package dev.sissa.chess.pgn.games;

import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The source of a stream of games, in memory that does not grow with the input. The JDK's own batches grow without end.
 *
 * <p>Splitting only hands out a ticket for a batch, and so takes no time. That matters in the common pool, where the
 * calling thread stops helping for good if it once finds no task.
 *
 * @param <T> a game that is found but not played
 * @param <R> what the work makes of it
 */
public final class GameSpliterator<T, R> extends Spliterators.AbstractSpliterator<R> {
    private static final int TRAITS = ORDERED | NONNULL;

    private final Supplier<Optional<T>> games;
    private final Function<T, R> work;
    private final Batches<T> batches;

    private long nextBatch;
    private @Nullable WorkAhead<T, R> ahead;
    private Iterator<R> current = Collections.emptyIterator();

    public GameSpliterator(Supplier<Optional<T>> games, LongSupplier charactersRead, Function<T, R> work) {
        super(Long.MAX_VALUE, TRAITS);
        this.games = games;
        this.work = work;
        batches = new Batches<>(games, charactersRead);
    }

    @Override
    public boolean tryAdvance(Consumer<? super R> action) {
        if (ahead == null && nextBatch == 0) {
            Optional<R> next = games.get().map(work);
            next.ifPresent(action);
            return next.isPresent();
        }
        if (!current.hasNext()) {
            current = ahead != null
                    ? ahead.next().iterator()
                    : batches.take(nextBatch++).stream().map(work).iterator();
        }
        boolean found = current.hasNext();
        if (found) {
            action.accept(current.next());
        }
        return found;
    }

    @Override
    public @Nullable Spliterator<R> trySplit() {
        if (ahead == null && nextBatch == 0 && isAskedByForEachOrdered()) {
            ahead = new WorkAhead<>(batches, work);
        }
        if (ahead != null || current.hasNext() || batches.isExhausted()) {
            return null;
        }
        return new Batch(nextBatch++);
    }

    /**
     * That operation stores every batch that is done before its turn, and gives the source no sign of how many wait. So
     * it gets no batches, and the work is done ahead of it instead. Only the stack tells which operation is running.
     */
    private static boolean isAskedByForEachOrdered() {
        return Stream.of(new Throwable().getStackTrace())
                .anyMatch(frame -> frame.getClassName().endsWith("ForEachOrderedTask"));
    }

    private final class Batch extends Spliterators.AbstractSpliterator<R> {
        private final long number;
        private @Nullable Iterator<T> rest;

        Batch(long number) {
            super(1, TRAITS); // small enough that no operation splits it again
            this.number = number;
        }

        @Override
        public boolean tryAdvance(Consumer<? super R> action) {
            if (rest == null) {
                rest = batches.take(number).iterator();
            }
            if (!rest.hasNext()) {
                rest = Collections.emptyIterator();
                return false;
            }
            action.accept(work.apply(rest.next()));
            return true;
        }
    }
}
