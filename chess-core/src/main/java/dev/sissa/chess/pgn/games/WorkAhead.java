package dev.sissa.chess.pgn.games;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Has the pool work on the next few batches while one thread takes the results in order. */
final class WorkAhead<T, R> {
    private static final int BATCHES_AHEAD = Math.min(2 * Runtime.getRuntime().availableProcessors(), 16);

    private final Batches<T> batches;
    private final Function<T, R> work;
    private final Deque<Job> jobs = new ArrayDeque<>();
    private long nextBatch;

    /** Run by whichever thread comes to it first. */
    private final class Job implements Runnable {
        private final long number = nextBatch++;
        private final AtomicBoolean claimed = new AtomicBoolean();
        private @Nullable List<R> results;
        private @Nullable RuntimeException failure;
        private volatile boolean done;

        @Override
        public void run() {
            if (!claimed.getAndSet(true)) {
                finish();
            }
        }

        /** Waits if another thread is at work. */
        synchronized void finish() {
            if (!done) {
                try {
                    results = batches.take(number).stream().map(work).toList();
                } catch (RuntimeException e) {
                    failure = e;
                } finally {
                    done = true;
                }
            }
        }

        List<R> results() {
            finish();
            if (results == null) {
                throw failure != null ? failure : new IllegalStateException("Another thread died while reading games");
            }
            return results;
        }
    }

    WorkAhead(Batches<T> batches, Function<T, R> work) {
        this.batches = batches;
        this.work = work;
    }

    /** The results of the next batch; none at the end. */
    List<R> next() {
        List<R> results = List.of();
        while (results.isEmpty() && !(batches.isExhausted() && jobs.isEmpty())) {
            while (jobs.size() < BATCHES_AHEAD && !batches.isExhausted()) {
                Job job = new Job();
                jobs.add(job);
                ForkJoinPool.commonPool().execute(job);
            }
            results = jobs.isEmpty() ? results : takeFirst();
        }
        return results;
    }

    /** While another thread has the first job, this one does later ones. */
    private List<R> takeFirst() {
        Job first = jobs.element();
        for (Iterator<Job> waiting = jobs.iterator(); !first.done && waiting.hasNext(); ) {
            waiting.next().run();
        }
        List<R> results = jobs.remove().results();
        first.results = null; // a busy pool may hold on to the job for long
        return results;
    }
}
