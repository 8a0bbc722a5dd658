package dev.sissa.chess.pgn;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands entries to other threads in small batches. The JDK's own batches grow without end, and would fill the heap. */
final class EntrySpliterator extends Spliterators.AbstractSpliterator<PgnEntry> {
    private static final int TRAITS = ORDERED | NONNULL;
    private static final int BATCH_GAMES = 64;
    private static final int BATCH_CHARACTERS = 1 << 16;

    /** Beyond this no thread is taking the batches, so the rest is read without splitting. */
    private static final int MOST_WAITING_BATCHES = 128;

    private final PgnReader reader;
    private final AtomicInteger waitingBatches = new AtomicInteger();

    EntrySpliterator(PgnReader reader) {
        super(Long.MAX_VALUE, TRAITS);
        this.reader = reader;
    }

    @Override
    public boolean tryAdvance(Consumer<? super PgnEntry> action) {
        try {
            PgnEntry entry = reader.readEntry().orElse(null);
            if (entry != null) {
                action.accept(entry);
            }
            return entry != null;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public @Nullable Spliterator<PgnEntry> trySplit() {
        if (waitingBatches.get() >= MOST_WAITING_BATCHES) {
            return null;
        }
        Queue<PgnEntry> entries = new ArrayDeque<>();
        long end = reader.charactersRead() + BATCH_CHARACTERS;
        boolean more = true;
        while (more && entries.size() < BATCH_GAMES && reader.charactersRead() < end) {
            more = tryAdvance(entries::add);
        }
        if (entries.isEmpty()) {
            return null;
        }
        waitingBatches.incrementAndGet();
        return new Batch(entries);
    }

    private final class Batch extends Spliterators.AbstractSpliterator<PgnEntry> {
        private final Queue<PgnEntry> entries;

        Batch(Queue<PgnEntry> entries) {
            super(entries.size(), TRAITS);
            this.entries = entries;
        }

        @Override
        public boolean tryAdvance(Consumer<? super PgnEntry> action) {
            PgnEntry entry = entries.poll();
            if (entry == null) {
                return false;
            }
            if (entries.isEmpty()) {
                waitingBatches.decrementAndGet();
            }
            action.accept(entry);
            return true;
        }
    }
}
