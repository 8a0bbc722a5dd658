package dev.sissa.chess.pgn.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Cuts the games of an input into batches, for the holders of numbered tickets. A ticket gets the next batch, unless a
 * later ticket has been served: then it gets nothing. So batches keep the order of the tickets, and none ever waits.
 *
 * @param <T> a game that is found but not played
 */
final class Batches<T> {
    private static final int MOST_GAMES = 256;
    private static final int CHARACTERS = 1 << 17;

    private final Supplier<Optional<T>> games;
    private final LongSupplier charactersRead;
    private long latestTicket;
    private volatile boolean exhausted;

    Batches(Supplier<Optional<T>> games, LongSupplier charactersRead) {
        this.games = games;
        this.charactersRead = charactersRead;
    }

    boolean isExhausted() {
        return exhausted;
    }

    synchronized List<T> take(long ticket) {
        if (ticket < latestTicket) {
            return List.of();
        }
        latestTicket = ticket;
        List<T> batch = new ArrayList<>();
        long end = charactersRead.getAsLong() + CHARACTERS;
        while (!exhausted && batch.size() < MOST_GAMES && charactersRead.getAsLong() < end) {
            games.get().ifPresentOrElse(batch::add, () -> exhausted = true);
        }
        return batch;
    }
}
