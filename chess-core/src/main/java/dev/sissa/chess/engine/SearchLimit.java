package dev.sissa.chess.engine;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimePeriod;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** When a search is to end, and how many lines it is to give. Each number must be at least 1. */
@SuppressWarnings("serial") // the map is one of the JDK's
public final class SearchLimit implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final Duration LONGEST = Duration.ofMillis(Integer.MAX_VALUE);

    /** The parameters of UCI's {@code go}. */
    private final Map<String, Long> limits;

    /** 0 leaves it to the engine's own option. */
    final int lines;

    private SearchLimit(Map<String, Long> limits, int lines) {
        this.limits = limits;
        this.lines = lines;
    }

    /** Returns the limit of a depth in plies. */
    public static SearchLimit depth(int plies) {
        return of("depth", plies);
    }

    /** Returns the limit of a number of positions. */
    public static SearchLimit nodes(long nodes) {
        return of("nodes", nodes);
    }

    /** Returns the limit of a time, in whole milliseconds and at most 24 days. */
    public static SearchLimit time(Duration time) {
        return of("movetime", time.isNegative() || time.isZero() ? 0 : millis(time));
    }

    /** Returns a search for a mate in so many moves. Without one, most engines search on, so add another limit. */
    public static SearchLimit mate(int moves) {
        return of("mate", moves);
    }

    /** Returns no limit: the search goes on until {@link Analysis#stop()}. */
    public static SearchLimit infinite() {
        return new SearchLimit(Map.of(), 0);
    }

    /**
     * Returns the clocks of a game at an instant, from which the engine chooses its own time. UCI knows no delay, so one
     * is given as an increment.
     *
     * @throws IllegalArgumentException if the side to move has no clock
     */
    public static SearchLimit clocks(LiveGame live, Instant now) {
        ChessClock clock = live.clock();
        if (clock.period(clock.sideToMove()).isEmpty()) {
            throw new IllegalArgumentException(
                    "The side to move has no clock under the control " + clock.timeControl());
        }
        Map<String, Long> limits = new LinkedHashMap<>();
        limits.put("wtime", millis(clock.remaining(Color.WHITE, now)));
        limits.put("btime", millis(clock.remaining(Color.BLACK, now)));
        bonus(clock, Color.WHITE).ifPresent(bonus -> limits.put("winc", bonus));
        bonus(clock, Color.BLACK).ifPresent(bonus -> limits.put("binc", bonus));
        clock.movesToGo(clock.sideToMove()).ifPresent(moves -> limits.put("movestogo", (long) moves));
        return new SearchLimit(limits, 0);
    }

    private static Optional<Long> bonus(ChessClock clock, Color player) {
        return clock.period(player)
                .map(TimePeriod::bonusTime)
                .filter(time -> !time.isZero())
                .map(SearchLimit::millis);
    }

    /** Engines take 0 for no limit, and many count in 32 bits. */
    private static long millis(Duration time) {
        return time.compareTo(LONGEST) > 0 ? Integer.MAX_VALUE : Math.max(1, time.toMillis());
    }

    private static SearchLimit of(String parameter, long value) {
        return new SearchLimit(Map.of(parameter, requirePositive(parameter, value)), 0);
    }

    private static long requirePositive(String parameter, long value) {
        if (value < 1) {
            throw new IllegalArgumentException("A search's " + parameter + " must be at least 1, not " + value);
        }
        return value;
    }

    /** Returns a limit that ends the search when this or the other is reached. It asks for the more lines of the two. */
    @CheckReturnValue
    public SearchLimit or(SearchLimit other) {
        Map<String, Long> both = new LinkedHashMap<>(limits);
        other.limits.forEach((parameter, value) -> both.merge(parameter, value, Math::min));
        return new SearchLimit(both, Math.max(lines, other.lines));
    }

    /** Returns a copy that asks for the best so many lines, by the engine's option MultiPV. */
    @CheckReturnValue
    public SearchLimit withLines(int count) {
        return new SearchLimit(limits, (int) requirePositive("number of lines", count));
    }

    boolean isInfinite() {
        return limits.isEmpty();
    }

    /** The longest that the side to move may take, if a time limits it. */
    Optional<Duration> longestTime(Color mover) {
        return Stream.of("movetime", mover == Color.WHITE ? "wtime" : "btime")
                .filter(limits::containsKey)
                .map(limits::get)
                .min(Comparator.naturalOrder())
                .map(Duration::ofMillis);
    }

    String command() {
        StringBuilder command = new StringBuilder(isInfinite() ? "go infinite" : "go");
        limits.forEach((parameter, value) ->
                command.append(' ').append(parameter).append(' ').append(value));
        return command.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SearchLimit limit && lines == limit.lines && limits.equals(limit.limits);
    }

    @Override
    public int hashCode() {
        return 31 * limits.hashCode() + lines;
    }

    /** Returns UCI's command, and the number of lines if one is set. */
    @Override
    public String toString() {
        return command() + (lines == 0 ? "" : ", " + lines + " lines");
    }
}
