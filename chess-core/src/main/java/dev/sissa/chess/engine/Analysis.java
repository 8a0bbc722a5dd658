package dev.sissa.chess.engine;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A search that is under way. Read its {@link #lines()} as they come, {@link #stop()} it from any thread, and take its
 * {@link #result()}. An engine whose reports nobody reads waits for that after some hundreds of them. Each method that
 * waits can throw an {@link EngineException}.
 */
public final class Analysis implements AutoCloseable {
    /**
     * An engine can lose a command that comes while its search is starting up. So one is held back until the search has
     * printed something or this time has passed, and {@code stop} is repeated at this interval.
     */
    private static final long START_UP_NANOS = Duration.ofMillis(500).toNanos();

    /** The time that an engine gets to end a timed search by itself, before it is told to. */
    private static final Duration LATENESS = Duration.ofMillis(100);

    private final EngineProcess process;
    private final EnginePosition root;
    private final SearchReader reader;
    private final SearchLimit limit;
    private final Duration timeout;
    private final boolean ponders;
    private final long startedAt = System.nanoTime();
    private final long printedBefore;

    /** Orders the commands of other threads with the end of the search, so that none can reach the next search. */
    private final Object commandLock = new Object();

    private volatile Phase phase;
    private volatile long phaseStartedAt = startedAt;

    /** Whether the engine's move is of no use. After a wrong guess in pondering, some engines name a stale one. */
    private volatile boolean abandoned;

    // The rest belongs to the thread that reads.
    private Phase timedPhase;

    /** The time spent waiting in this phase, or since the last progress. What the caller takes between lines is not. */
    private Duration waited = Duration.ZERO;

    private long stopsRepeated;
    private boolean limitPassed;
    private @Nullable SearchResult result;
    private @Nullable EngineException refusal;

    private enum Phase {
        PONDERING,
        SEARCHING,
        STOPPING,
        ENDED
    }

    /** The engine has the position already. One without a move is scored here. */
    Analysis(EngineProcess process, EnginePosition root, SearchLimit limit, Duration timeout, boolean ponders) {
        this.process = process;
        this.root = root;
        this.reader = new SearchReader(root);
        this.limit = limit;
        this.timeout = timeout;
        this.ponders = ponders;
        this.printedBefore = process.printed();
        this.timedPhase = ponders ? Phase.PONDERING : Phase.SEARCHING;
        this.phase = timedPhase;
        if (root.allowed().isEmpty()) {
            SearchLine line = new SearchLine(1, root.finalScore(), true, List.of(), 0, 0, 0, Map.of());
            result = new SearchResult(List.of(), List.of(line));
            phase = Phase.ENDED;
        }
    }

    Analysis begun(boolean chess960) {
        process.beginAnswer();
        process.tell(limit.command(ponders) + root.restriction(chess960));
        return this;
    }

    /** Returns the engine's reports from here on, as they come. The stream ends when the search does. */
    public Stream<SearchLine> lines() {
        Spliterator<SearchLine> reports = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super SearchLine> action) {
                Optional<SearchLine> line = nextLine();
                line.ifPresent(action);
                return line.isPresent();
            }
        };
        return StreamSupport.stream(reports, false);
    }

    /**
     * Tells an engine that {@linkplain UciEngine#ponder ponders} that the expected move was played, and returns at once.
     * The search goes on as an ordinary one. Engines count the pondering toward a limit of time, so the result may come at
     * once. Any other search is left as it is.
     */
    public void ponderHit() {
        synchronized (commandLock) {
            if (phase == Phase.PONDERING) {
                enter(Phase.SEARCHING, "ponderhit");
            }
        }
    }

    /** Tells the engine to end the search, and returns at once. */
    public void stop() {
        synchronized (commandLock) {
            abandoned |= phase == Phase.PONDERING;
            if (phase == Phase.PONDERING || phase == Phase.SEARCHING) {
                enter(Phase.STOPPING, "stop");
            }
        }
    }

    private void enter(Phase next, String command) {
        phaseStartedAt = System.nanoTime();
        phase = next;
        process.tellWhen(this::hasStartedUp, command);
    }

    private boolean hasStartedUp() {
        return process.printed() > printedBefore || System.nanoTime() - startedAt > START_UP_NANOS;
    }

    /**
     * Waits for the end of the search, and returns its result. Without a limit, that end comes only by {@link #stop()}.
     *
     * @throws IllegalStateException while the engine ponders, since that has no end of its own
     */
    public SearchResult result() {
        if (phase == Phase.PONDERING && process.isRunning()) {
            throw new IllegalStateException("The engine is pondering; call ponderHit() or stop() before result()");
        }
        return awaitResult();
    }

    private synchronized SearchResult awaitResult() {
        while (result == null) {
            if (refusal != null) {
                throw refusal;
            }
            step();
        }
        return result;
    }

    /** Stops the search, and waits until the engine is free. A move that is not allowed is then discarded. */
    @Override
    public void close() {
        abandoned = true;
        stop();
        while (process.isOpen() && phase != Phase.ENDED) {
            nextLine();
        }
    }

    private synchronized Optional<SearchLine> nextLine() {
        Optional<SearchLine> line = Optional.empty();
        while (line.isEmpty() && phase != Phase.ENDED) {
            line = step();
        }
        return line;
    }

    private Optional<SearchLine> step() {
        long start = System.nanoTime();
        String text = process.nextLine(limit.command(ponders));
        Words words = Words.of(text == null ? "" : text);
        if (words.first().equals("bestmove")) {
            end(words);
            return Optional.empty();
        }
        Optional<SearchLine> line = Optional.empty();
        if (words.first().equals("info")) {
            line = reader.info(words);
            limitPassed |= limit.isPassedBy(words, !ponders)
                    || line.filter(report ->
                                    limit.isMateSought(report, root.position().sideToMove()))
                            .isPresent();
        }
        waited = waited.plusNanos(System.nanoTime() - start);
        supervise();
        return line;
    }

    private void supervise() {
        Phase now = phase;
        if (now != timedPhase) {
            timedPhase = now;
            waited = Duration.ZERO;
        }
        if (now == Phase.STOPPING) {
            requireInTime("stop", "it hangs");
            repeatStop();
        } else if (now == Phase.SEARCHING && !limit.isInfinite()) {
            enforceLimit();
        } else if (waited.compareTo(timeout) > 0) {
            // A search without end may print any amount in all, but not at once.
            waited = Duration.ZERO;
            process.beginAnswer();
        }
    }

    /** Not every engine knows every limit, and one that does not would search for ever. */
    private void enforceLimit() {
        Optional<Duration> longest = limit.longestTime(root.position().sideToMove());
        Duration elapsed = Duration.ofNanos(System.nanoTime() - phaseStartedAt);
        if (limitPassed
                || (longest.isPresent() && elapsed.compareTo(longest.get().plus(LATENESS)) > 0)) {
            stop();
        } else if (longest.isEmpty()) {
            waited = reader.takeProgress() ? Duration.ZERO : waited;
            requireInTime(limit.command(ponders), "it reported no progress, so it hangs or needs a longer timeout");
        }
    }

    private void repeatStop() {
        long sinceSent = Math.min(waited.toNanos(), System.nanoTime() - startedAt - START_UP_NANOS);
        if (sinceSent / START_UP_NANOS > stopsRepeated) {
            stopsRepeated++;
            process.tell("stop");
        }
    }

    private void requireInTime(String unanswered, String silence) {
        if (waited.compareTo(timeout) > 0) {
            throw process.timedOut(unanswered, timeout, silence);
        }
    }

    private void end(Words words) {
        synchronized (commandLock) {
            phase = Phase.ENDED;
        }
        result = reader.result(words).orElse(abandoned ? reader.resultOf(List.of()) : null);
        if (result != null) {
            return;
        }
        String best = words.after("bestmove");
        if (SearchReader.legalMove(root.position(), best) == null) {
            throw process.failure(
                    EngineException.Reason.ILLEGAL_MOVE,
                    "chose " + EngineProcess.quoted(best) + ", which is no legal move in " + root.position());
        }
        refusal = process.unsupported("does not support searchmoves: it chose " + best
                + ", which the rulebook or the limit does not allow in " + root.position());
    }
}
