package dev.sissa.chess.pgn.games;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands one thread the results of some work on each game, in the order of the input, while helper threads do that work
 * on the next few batches of games. Whatever is thrown on the way is thrown when its game's turn comes, and games that a
 * stream leaves behind are there for the next one, so reading ahead changes nothing but the speed.
 *
 * <p>One thread at a time finds a batch, and then works on it while it is still in that thread's cache. A thread that can
 * find none shares the games of the oldest batch, so all threads work on a small file too. A helper ends as soon as
 * nothing is left to do, so a reader that is abandoned leaves no thread behind.
 *
 * @param <T> a game that has been found but not played
 */
public final class ReadAhead<T> {
    private static final int GAMES_IN_A_BATCH = 64;
    /** Handing the input to another thread takes time, which smaller batches of long games do not make up for. */
    private static final int CHARACTERS_IN_A_BATCH = 1 << 19;

    private static final int BATCHES_FOR_A_THREAD = 4;
    private static final int TRIES_BEFORE_SLEEP = 1000;

    private final Supplier<Optional<T>> games;
    private final LongSupplier charactersRead;

    private final Lock finding = new ReentrantLock();

    /** The first of them is the one that is being handed out. */
    private final Queue<Batch> batches = new ConcurrentLinkedQueue<>();

    /** The sum of the weights of the batches. */
    private final AtomicLong waiting = new AtomicLong();

    private final Worker caller = new Worker();
    private final Queue<Worker> helpers = new ConcurrentLinkedQueue<>();
    private volatile boolean inputEnded;
    private volatile boolean stopped;

    /** Helpers end when their work is no longer the one that is asked for. */
    private volatile @Nullable Function<T, ?> wanted;

    private Iterator<Turn> current = Collections.emptyIterator();

    /** A game, and what some work has made of it. Where the input has ended or failed there is no game. */
    private final class Turn {
        @Nullable
        T game;

        @Nullable
        Object result;

        @Nullable
        Throwable thrown;

        /** The work that has been done. */
        volatile @Nullable Function<T, ?> work;

        /** Does the work, unless another thread has. If one is at it, this waits. */
        synchronized void take(Function<T, ?> newWork) {
            if (game != null && work != newWork && isWanted(newWork)) {
                try {
                    thrown = null;
                    result = newWork.apply(game);
                } catch (Throwable e) {
                    thrown = e;
                }
                work = newWork;
            }
        }
    }

    private final class Batch {
        final List<Turn> turns = new ArrayList<>();
        final AtomicInteger claimed = new AtomicInteger();

        /** It is 1 unless a very long game makes the batch count for several. */
        long weight;

        @Nullable
        Turn claim() {
            int index = claimed.get() < turns.size() ? claimed.getAndIncrement() : turns.size();
            return index < turns.size() ? turns.get(index) : null;
        }
    }

    /** One thread. It holds the lock on this object while it runs the work, so that {@link #stop} can wait for it. */
    private final class Worker {
        private Batch batch = new Batch();

        /** Works on one game. Returns false if there is none that no thread has begun. */
        boolean step(Function<T, ?> work, long room) {
            Turn turn = batch.claim();
            Batch found = turn == null ? findBatch(work, room) : null;
            if (found != null) {
                batch = found;
                turn = batch.claim();
            }
            if (turn == null) {
                for (Iterator<Batch> older = batches.iterator(); turn == null && older.hasNext(); ) {
                    turn = older.next().claim();
                }
            }
            if (turn != null) {
                take(turn, work);
            }
            return turn != null || found != null;
        }

        synchronized void take(Turn turn, Function<T, ?> work) {
            turn.take(work);
        }

        synchronized void awaitIdle() {
            // Getting the lock is all that is needed.
        }
    }

    /** The supplier of games gives nothing at the end of the input. */
    public ReadAhead(Supplier<Optional<T>> games, LongSupplier charactersRead) {
        this.games = games;
        this.charactersRead = charactersRead;
    }

    /**
     * The result of the work on the next game, or nothing at the end of the input.
     *
     * @param threads how many may work, counting this one
     * @throws UncheckedIOException once the instance has been stopped
     */
    @SuppressWarnings("unchecked") // The result is cast only if it came from this very function.
    public <R> Optional<R> next(Function<T, R> work, int threads) {
        if (wanted != work) {
            wanted = work;
        }
        long room = (long) BATCHES_FOR_A_THREAD * threads;
        Turn turn = nextTurn(work, threads, room);
        while (threads > 1 && turn.game != null && turn.work != work && !stopped && caller.step(work, room)) {}
        if (turn.work != work) {
            caller.take(turn, work);
        }
        requireRunning();
        if (turn.thrown != null) {
            throw unchecked(turn.thrown);
        }
        return turn.game == null ? Optional.empty() : Optional.of((R) Objects.requireNonNull(turn.result, "result"));
    }

    private Turn nextTurn(Function<T, ?> work, int threads, long room) {
        requireRunning();
        if (!current.hasNext()) {
            if (threads == 1 && helpers.isEmpty() && batches.isEmpty()) {
                return findTurn();
            }
            // Starting a thread takes time, so it waits until there are several batches for it to do.
            int missing = waiting.get() <= room / 2 && !inputEnded ? threads - 1 - helpers.size() : 0;
            for (int i = 0; i < missing; i++) {
                startHelper(work, room);
            }
            current = firstBatch(threads == 1 ? 1 : GAMES_IN_A_BATCH).turns.iterator();
        }
        Turn turn = current.next();
        if (!current.hasNext()) {
            waiting.addAndGet(-batches.remove().weight);
        }
        return turn;
    }

    private void requireRunning() {
        if (stopped) {
            throw new UncheckedIOException(new IOException("Cannot read on: the reader is closed"));
        }
    }

    private boolean isWanted(Function<T, ?> work) {
        return wanted == work && !stopped;
    }

    /** Ends all work, and waits for the games that other threads are working on, unless the work itself calls this. */
    public void stop() {
        stopped = true;
        List<Worker> workers = new ArrayList<>(helpers);
        workers.add(caller);
        if (workers.stream().noneMatch(Thread::holdsLock)) {
            workers.forEach(Worker::awaitIdle);
        }
    }

    private void startHelper(Function<T, ?> work, long room) {
        Worker worker = new Worker();
        Thread helper = new Thread(
                () -> {
                    try {
                        while (isWanted(work) && worker.step(work, room)) {}
                    } finally {
                        helpers.remove(worker);
                    }
                },
                "sissa-pgn-reader");
        helper.setDaemon(true);
        helpers.add(worker);
        helper.start();
    }

    private Batch firstBatch(int mostGames) {
        if (batches.isEmpty()) {
            lockFinding();
            try {
                if (batches.isEmpty()) {
                    caller.batch = addBatch(mostGames);
                }
            } finally {
                finding.unlock();
            }
        }
        return batches.element();
    }

    /** A new batch, or null if no further one is needed now. */
    private @Nullable Batch findBatch(Function<T, ?> work, long room) {
        if (!needsBatch(work, room)) {
            return null;
        }
        lockFinding();
        try {
            return needsBatch(work, room) ? addBatch(GAMES_IN_A_BATCH) : null;
        } finally {
            finding.unlock();
        }
    }

    /** Finding a batch takes about as long as waking a thread, so to keep trying reads Lichess's games a quarter faster. */
    @SuppressWarnings("ThreadPriorityCheck") // Only the speed depends on the scheduler.
    private void lockFinding() {
        for (int tries = 0; tries < TRIES_BEFORE_SLEEP; tries++) {
            if (finding.tryLock()) {
                return;
            }
            Thread.yield();
        }
        finding.lock();
    }

    private boolean needsBatch(Function<T, ?> work, long room) {
        return !inputEnded && isWanted(work) && waiting.get() < room;
    }

    /** Finds at least one turn. The caller holds the lock. */
    private Batch addBatch(int mostGames) {
        Batch batch = new Batch();
        long start = charactersRead.getAsLong();
        long characters;
        Turn turn;
        do {
            turn = findTurn();
            batch.turns.add(turn);
            characters = charactersRead.getAsLong() - start;
        } while (turn.game != null && batch.turns.size() < mostGames && characters < CHARACTERS_IN_A_BATCH);
        batch.weight = Math.max(1, characters / CHARACTERS_IN_A_BATCH);
        batches.add(batch);
        // These come last, so that a thread that sees them and finds no new batch sees this one.
        waiting.addAndGet(batch.weight);
        inputEnded = turn.game == null;
        return batch;
    }

    private Turn findTurn() {
        Turn turn = new Turn();
        try {
            turn.game = games.get().orElse(null);
        } catch (Throwable thrown) {
            turn.thrown = thrown;
        }
        return turn;
    }

    /** Only a function in another language than Java can throw a checked exception here. */
    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException exception ? exception : new CompletionException(thrown);
    }
}
