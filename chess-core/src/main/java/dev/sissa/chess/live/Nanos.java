package dev.sissa.chess.live;

import java.time.Duration;
import java.time.Instant;

/** Times on a clock as nanoseconds. They are bounded, so that no sum of a few of them overflows. */
final class Nanos {
    static final Duration LONGEST_TIME = Duration.ofDays(3650);
    static final long LONGEST = LONGEST_TIME.toNanos();
    static final String LIMIT = "a clock holds from 0 to 3,650 days";

    private static final Duration MOST_NEGATIVE = LONGEST_TIME.negated();

    /** More than a turn can last: the most that a clock holds, and the longest delay. */
    private static final long SECONDS_PAST_ANY_FLAG = 2 * LONGEST_TIME.toSeconds() + 2;

    private static final long PER_SECOND = 1_000_000_000;

    private Nanos() {}

    static long of(Duration time) {
        if (time.isNegative() || time.compareTo(LONGEST_TIME) > 0) {
            throw new IllegalArgumentException("Cannot use the time " + time + ": " + LIMIT);
        }
        return time.toNanos();
    }

    /** Any duration, even a negative one, cut to what a clock holds. */
    static long saturated(Duration time) {
        if (time.compareTo(LONGEST_TIME) > 0) {
            return LONGEST;
        }
        return time.compareTo(MOST_NEGATIVE) < 0 ? -LONGEST : time.toNanos();
    }

    /** Returns the nanoseconds between two instants, capped at a span after which any flag has fallen. */
    static long between(Instant earlier, Instant later) {
        long seconds = Math.min(later.getEpochSecond() - earlier.getEpochSecond(), SECONDS_PAST_ANY_FLAG);
        return seconds * PER_SECOND + later.getNano() - earlier.getNano();
    }

    static long clamp(long time, long least) {
        return Math.min(Math.max(time, least), LONGEST);
    }
}
