package dev.sissa.chess.pgn.record;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What is known of the time of one move.
 *
 * @param reading what its player had left after it
 * @param elapsed how long it took
 */
public record Timing(Optional<Duration> reading, Optional<Duration> elapsed) {
    /** How many moves come before the first of which anything is known. */
    public static int untimedPlies(List<Timing> moves) {
        return (int) moves.stream()
                .takeWhile(move -> move.reading.isEmpty() && move.elapsed.isEmpty())
                .count();
    }
}
