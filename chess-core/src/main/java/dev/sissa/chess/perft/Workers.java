package dev.sissa.chess.perft;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The threads of one count: the caller alone, or a work-stealing pool. An interrupt or a failure stops them all. */
final class Workers {
    private final int threads;
    private final Thread caller = Thread.currentThread();

    /** The first failure. Tasks keep theirs here, since a pool rethrows a copy that has lost its message. */
    private final AtomicReference<Throwable> failure = new AtomicReference<>();

    Workers(int threads) {
        this.threads = threads;
    }

    static void stopIfInterrupted(Thread thread) {
        if (thread.isInterrupted()) {
            throw interrupted();
        }
    }

    private static CancellationException interrupted() {
        return new CancellationException("The perft was interrupted");
    }

    /** Runs the work, and returns only when no thread is busy with it any more. */
    <T> T run(Supplier<T> work) {
        stopIfAsked();
        if (threads == 1) {
            return work.get();
        }
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            CompletableFuture<T> result = CompletableFuture.supplyAsync(work, pool);
            await(result);
            rethrowFailure();
            return result.join();
        } finally {
            pool.shutdown();
        }
    }

    private void await(CompletableFuture<?> result) {
        try {
            result.get();
        } catch (ExecutionException e) {
            failure.compareAndSet(null, e.getCause());
        } catch (InterruptedException e) {
            failure.compareAndSet(null, interrupted());
            result.handle((value, error) -> true).join();
            caller.interrupt();
        }
    }

    /** Runs an action for each index below the count, and waits for them all. */
    void forEach(int count, IntConsumer action) {
        if (threads == 1) {
            for (int i = 0; i < count; i++) {
                action.accept(i);
            }
            return;
        }
        List<ForkJoinTask<?>> tasks = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int index = i;
            tasks.add(ForkJoinTask.adapt(() -> attempt(action, index)));
        }
        ForkJoinTask.invokeAll(tasks);
    }

    private void attempt(IntConsumer action, int index) {
        try {
            stopIfAsked();
            action.accept(index);
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
    }

    /** Throws if the caller was interrupted or another task has failed. */
    void stopIfAsked() {
        stopIfInterrupted(caller);
        rethrowFailure();
    }

    private void rethrowFailure() {
        Throwable first = failure.get();
        if (first instanceof RuntimeException exception) {
            throw exception;
        }
        if (first instanceof Error error) {
            throw error;
        }
    }
}
