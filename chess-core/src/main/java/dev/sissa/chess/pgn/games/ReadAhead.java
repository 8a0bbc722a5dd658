package dev.sissa.chess.pgn.games;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands one thread the results of some work on each game, in the order of the input, while helper threads do that work
 * on the next few batches of games. Whatever is thrown on the way is thrown when its game's turn comes, and games that a
 * stream leaves behind are there for the next one, so reading ahead changes nothing but the speed.
 *
 * <p>One thread at a time finds a batch, and then works on it while it is still in that thread's cache. A helper
 * ends as soon as enough games are waiting, so a reader that is abandoned leaves no thread behind.
 *
 * @param <T> a game that has been found but not played
 */
public final class ReadAhead<T> {
    private static final int GAMES_IN_A_BATCH = 512;
    private static final int CHARACTERS_IN_A_BATCH = 1 << 17;
    private static final int BATCHES_FOR_A_THREAD = 4;

    private final Supplier<Optional<T>> games;
    private final LongSupplier charactersRead;
    private final BooleanSupplier prefetch;
    private final Lock finding = new ReentrantLock();
    private final Queue<Batch> batches = new ConcurrentLinkedQueue<>();

    /** The sum of the weights of the batches. */
    private final AtomicLong waiting = new AtomicLong();

    private final AtomicInteger helpers = new AtomicInteger();
    private volatile boolean inputEnded;

    /** Helpers stop when their work is no longer the one that is asked for. */
    private volatile @Nullable Function<T, ?> wanted;

    private Queue<Turn> current = new ArrayDeque<>();

    /** A game, and what some work has made of it. Where the input failed there is no game. */
    private final class Turn {
        @Nullable
        T game;

        @Nullable
        Function<T, ?> work;

        @Nullable
        Object result;

        @Nullable
        Throwable thrown;

        void take(Function<T, ?> newWork) {
            if (game != null && wanted == newWork) {
                work = newWork;
                try {
                    result = newWork.apply(game);
                } catch (Throwable e) {
                    thrown = e;
                }
            }
        }
    }

    private final class Batch {
        final Queue<Turn> turns = new ArrayDeque<>();
        final CompletableFuture<@Nullable Void> done = new CompletableFuture<>();

        /** It is 1 unless a very long game makes the batch count for several. */
        long weight;
    }

    /**
     * Creates an instance that has read nothing yet.
     *
     * @param games gives nothing at the end of the input
     * @param prefetch does a little work for the thread that finds games, and tells whether there was any
     */
    public ReadAhead(Supplier<Optional<T>> games, LongSupplier charactersRead, BooleanSupplier prefetch) {
        this.prefetch = prefetch;
        this.games = games;
        this.charactersRead = charactersRead;
    }

    /**
     * The result of the work on the next game, or nothing at the end of the input.
     *
     * @param threads how many may work, counting this one
     */
    @SuppressWarnings("unchecked") // The result is cast only if it came from this very function.
    public <R> Optional<R> next(Function<T, R> work, int threads) {
        if (wanted != work) {
            wanted = work;
        }
        if (current.isEmpty() && threads == 1 && helpers.get() == 0 && batches.isEmpty()) {
            return games.get().map(game -> Objects.requireNonNull(work.apply(game), "result"));
        }
        if (current.isEmpty()) {
            current = nextBatch(work, threads);
        }
        Turn turn = current.remove();
        if (turn.thrown != null && (turn.game == null || turn.work == work)) {
            throw unchecked(turn.thrown);
        }
        return Optional.ofNullable(turn.game)
                .map(game -> Objects.requireNonNull(turn.work == work ? (R) turn.result : work.apply(game), "result"));
    }

    /** Makes the helpers stop after the game that each is working on. */
    public void stop() {
        wanted = null;
    }

    private Queue<Turn> nextBatch(Function<T, ?> work, int threads) {
        long room = (long) BATCHES_FOR_A_THREAD * threads;
        if (threads > 1) {
            // Starting a thread takes time, so it waits until there are several batches for it to do.
            while (helpers.get() < threads - 1 && waiting.get() <= room / 2 && !inputEnded) {
                startHelper(work, room);
            }
            while (!isFirstBatchDone() && workOnNewBatch(work, room)) {}
        }
        Batch first = firstBatch();
        first.done.join();
        waiting.addAndGet(-first.weight);
        return first.turns;
    }

    private boolean isFirstBatchDone() {
        Batch first = batches.peek();
        return first != null && first.done.isDone();
    }

    /** If nothing has been read ahead, this finds a single game and leaves the work on it to the caller. */
    private Batch firstBatch() {
        if (batches.isEmpty()) {
            finding.lock();
            try {
                if (batches.isEmpty()) {
                    Batch single = new Batch();
                    fill(single, 1);
                    single.done.complete(null);
                }
            } finally {
                finding.unlock();
            }
        }
        return batches.remove();
    }

    private void startHelper(Function<T, ?> work, long room) {
        Thread helper = new Thread(
                () -> {
                    try {
                        while (workOnNewBatch(work, room)) {}
                    } finally {
                        helpers.decrementAndGet();
                    }
                },
                "sissa-pgn-reader");
        helper.setDaemon(true);
        helpers.incrementAndGet();
        helper.start();
    }

    /** Returns false, having done nothing, if no further batch is needed now. */
    private boolean workOnNewBatch(Function<T, ?> work, long room) {
        Batch batch = new Batch();
        try {
            while (!finding.tryLock()) {
                if (wanted != work || !prefetch.getAsBoolean()) {
                    finding.lock();
                    break;
                }
            }
            try {
                if (inputEnded || wanted != work || waiting.get() >= room) {
                    return false;
                }
                fill(batch, GAMES_IN_A_BATCH);
            } finally {
                finding.unlock();
            }
            batch.turns.forEach(turn -> turn.take(work));
            return true;
        } finally {
            batch.done.complete(null);
        }
    }

    /** Queues a batch, and finds at least one turn for it. The caller holds the lock. */
    private void fill(Batch batch, int mostGames) {
        batches.add(batch);
        long start = charactersRead.getAsLong();
        long characters;
        do {
            Turn turn = new Turn();
            batch.turns.add(turn);
            try {
                turn.game = games.get().orElse(null);
            } catch (Throwable thrown) {
                turn.thrown = thrown;
            }
            if (turn.game == null) {
                inputEnded = true;
            }
            characters = charactersRead.getAsLong() - start;
        } while (!inputEnded && batch.turns.size() < mostGames && characters < CHARACTERS_IN_A_BATCH);
        batch.weight = Math.max(1, characters / CHARACTERS_IN_A_BATCH);
        waiting.addAndGet(batch.weight);
    }

    /** Only a function in another language than Java can throw a checked exception here. */
    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException exception ? exception : new CompletionException(thrown);
    }
}
