package dev.sissa.chess.engine;

import dev.sissa.chess.game.Game;
import dev.sissa.chess.text.OneLine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A search that is under way. Read its {@link #lines()} as they come, {@link #stop()} it from any thread, and take its
 * {@link #result()}. An engine whose reports nobody reads soon waits for that. Each method that waits can throw an
 * {@link EngineException}.
 */
public final class Analysis implements AutoCloseable {
    private final EngineProcess process;
    private final SearchReader reader;
    private final String command;
    private final Duration timeout;
    private final boolean infinite;
    private final Optional<Duration> longestTime;
    private final Object stopLock = new Object();

    /** Only the time spent here counts against the engine, and not what the caller takes between two lines. */
    private Duration waited = Duration.ZERO;

    private boolean waitsForStop;
    private volatile boolean stopped;
    private volatile boolean ended;
    private @Nullable SearchResult result;

    /** The engine has the game's position already. */
    Analysis(EngineProcess process, Game game, SearchLimit limit, Duration timeout) {
        this.process = process;
        this.reader = new SearchReader(game);
        this.command = limit.command();
        this.timeout = timeout;
        this.infinite = limit.isInfinite();
        this.longestTime = limit.longestTime(game.position().sideToMove());
    }

    Analysis begun(String restriction) {
        process.beginAnswer();
        process.tell(command + restriction);
        return this;
    }

    synchronized Analysis answeredWithoutMoves() {
        result = reader.resultWithoutMoves();
        ended = true;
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

    /** Tells the engine to end the search, and returns at once. */
    public void stop() {
        // Under the lock, a late stop cannot reach the engine's next search.
        synchronized (stopLock) {
            if (!stopped && !ended) {
                stopped = true;
                process.tell("stop");
            }
        }
    }

    /** Waits for the end of the search, and returns its result. Without a limit, that end comes only by {@link #stop()}. */
    public synchronized SearchResult result() {
        while (result == null) {
            step();
        }
        return result;
    }

    /** Stops the search, and waits until the engine is free. */
    @Override
    public void close() {
        stop();
        if (process.isOpen()) {
            result();
        }
    }

    private synchronized Optional<SearchLine> nextLine() {
        Optional<SearchLine> line = Optional.empty();
        while (line.isEmpty() && result == null) {
            line = step();
        }
        return line;
    }

    private Optional<SearchLine> step() {
        long start = System.nanoTime();
        String text = process.nextLine(command);
        List<String> words = text == null ? List.of() : SearchReader.words(text);
        String keyword = words.isEmpty() ? "" : words.get(0);
        if (keyword.equals("bestmove")) {
            end(words);
            return Optional.empty();
        }
        Optional<SearchLine> line = keyword.equals("info") ? reader.info(words) : Optional.empty();
        waited = waited.plusNanos(System.nanoTime() - start);
        requireInTime();
        return line;
    }

    private void requireInTime() {
        if (stopped && !waitsForStop) {
            waitsForStop = true;
            waited = Duration.ZERO;
        }
        if (waitsForStop) {
            requireWithin(timeout, "stop", "it hangs");
        } else if (longestTime.isPresent()) {
            requireWithin(longestTime.get().plus(timeout), command, "it hangs");
        } else if (!infinite) {
            waited = reader.takeProgress() ? Duration.ZERO : waited;
            requireWithin(timeout, command, "it reported no progress, so it hangs or needs a longer timeout");
        } else if (waited.compareTo(timeout) > 0) {
            // A search without end may print any amount in all, but not at once.
            waited = Duration.ZERO;
            process.beginAnswer();
        }
    }

    private void requireWithin(Duration limit, String unanswered, String silence) {
        if (waited.compareTo(limit) > 0) {
            throw process.timedOut(unanswered, limit, silence);
        }
    }

    private void end(List<String> words) {
        synchronized (stopLock) {
            ended = true;
        }
        result = reader.result(words).orElse(null);
        if (result == null) {
            String answer = OneLine.quote(String.join(" ", words));
            EngineException illegal = EngineException.of(
                    EngineException.Reason.ILLEGAL_MOVE,
                    "answered \"" + answer + "\", which is no legal move in " + reader.position,
                    process);
            process.close();
            throw illegal;
        }
    }
}
