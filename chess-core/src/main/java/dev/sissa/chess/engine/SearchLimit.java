package dev.sissa.chess.engine;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.WholeNumber.asInt;
import static dev.sissa.chess.packing.WholeNumber.asLong;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeBonus;
import dev.sissa.chess.live.TimePeriod;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.text.OneLine;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When a search is to end, and which lines it is to give. A depth, a count or a time must be at least 1. The client stops
 * an engine that goes past a limit.
 */
@SuppressWarnings("serial") // the map and the list are the JDK's
public final class SearchLimit implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final List<String> PARAMETERS =
            List.of("depth", "nodes", "movetime", "mate", "wtime", "btime", "winc", "binc", "movestogo");
    /** A mate in n moves lies 2n - 1 plies deep, but an engine that prunes may need several times that depth to see it. */
    private static final int PLIES_PER_MOVE_OF_A_MATE = 12;

    private static final Duration LONGEST = Duration.ofMillis(Integer.MAX_VALUE);

    /** The parameters of UCI's {@code go}. */
    private final Map<String, Long> limits;

    /** 0 leaves it to the engine's own option. */
    final int lines;

    /** The moves to choose from, or null for all. */
    final @Nullable List<Move> moves;

    private SearchLimit(Map<String, Long> limits) {
        this(limits, 0, null);
    }

    private SearchLimit(Map<String, Long> limits, int lines, @Nullable List<Move> moves) {
        this.limits = limits;
        this.lines = lines;
        this.moves = moves;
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

    /**
     * Returns a search for a mate in so many moves. If the engine finds none, the result has an ordinary score. Some
     * engines would search for ever, so without another limit the client stops them beyond a depth of 12 plies for each
     * move.
     */
    public static SearchLimit mate(int moves) {
        return of("mate", moves);
    }

    /** Returns no limit: the search goes on until {@link Analysis#stop()}. */
    public static SearchLimit infinite() {
        return new SearchLimit(Map.of());
    }

    /**
     * Returns the times on the two clocks and their increments, from which the engine chooses its own time. Any of them
     * may be zero.
     *
     * @throws IllegalArgumentException if one is negative
     */
    public static SearchLimit clocks(Duration white, Duration black, Duration whiteIncrement, Duration blackIncrement) {
        if (Stream.of(white, black, whiteIncrement, blackIncrement).anyMatch(Duration::isNegative)) {
            throw new IllegalArgumentException("A clock's time and increment cannot be negative");
        }
        Map<String, Long> limits = new LinkedHashMap<>();
        limits.put("wtime", millis(white));
        limits.put("btime", millis(black));
        if (!whiteIncrement.isZero()) {
            limits.put("winc", millis(whiteIncrement));
        }
        if (!blackIncrement.isZero()) {
            limits.put("binc", millis(blackIncrement));
        }
        return new SearchLimit(limits);
    }

    /**
     * Returns the clocks of a game at an instant. UCI knows no delay, so that of this move is added to the time, and those
     * of later moves are given as an increment.
     *
     * @throws IllegalArgumentException if the side to move has no clock
     */
    public static SearchLimit clocks(LiveGame live, Instant now) {
        ChessClock clock = live.clock();
        if (clock.period(clock.sideToMove()).isEmpty()) {
            throw new IllegalArgumentException(
                    "The side to move has no clock under the control " + clock.timeControl());
        }
        SearchLimit limit = clocks(
                timeToFlagFall(clock, Color.WHITE, now),
                timeToFlagFall(clock, Color.BLACK, now),
                bonus(clock, Color.WHITE),
                bonus(clock, Color.BLACK));
        OptionalInt movesToGo = clock.movesToGo(clock.sideToMove());
        return movesToGo.isPresent() ? limit.withMovesToGo(movesToGo.getAsInt()) : limit;
    }

    /** How long a player may still think about the present move, or else about the next. */
    private static Duration timeToFlagFall(ChessClock clock, Color player, Instant now) {
        Instant at = now.isAfter(clock.lastAction()) ? now : clock.lastAction();
        Optional<Instant> flagFall = player == clock.sideToMove()
                ? (clock.isRunning() ? clock : clock.resume(at)).nextFlagFall()
                : Optional.empty();
        if (flagFall.isPresent()) {
            return flagFall.get().isAfter(at) ? Duration.between(at, flagFall.get()) : Duration.ZERO;
        }
        boolean delayed = clock.period(player)
                .filter(period -> period.bonus() != TimeBonus.INCREMENT)
                .isPresent();
        return clock.remaining(player, at).plus(delayed ? bonus(clock, player) : Duration.ZERO);
    }

    private static Duration bonus(ChessClock clock, Color player) {
        return clock.period(player).map(TimePeriod::bonusTime).orElse(Duration.ZERO);
    }

    /** Engines take 0 for no limit, and many count in 32 bits. */
    private static long millis(Duration time) {
        return time.compareTo(LONGEST) > 0 ? Integer.MAX_VALUE : Math.max(1, time.toMillis());
    }

    private static SearchLimit of(String parameter, long value) {
        return new SearchLimit(Map.of(parameter, requirePositive(parameter, value)));
    }

    private static long requirePositive(String parameter, long value) {
        if (value < 1) {
            throw new IllegalArgumentException("A search's " + parameter + " must be at least 1, not " + value);
        }
        return value;
    }

    /**
     * Returns a limit that ends the search when this or the other is reached. It asks for the more lines of the two, and
     * keeps to the moves that both allow.
     *
     * @throws IllegalArgumentException if they allow no move in common
     */
    @CheckReturnValue
    public SearchLimit or(SearchLimit other) {
        Map<String, Long> both = new LinkedHashMap<>(limits);
        other.limits.forEach((parameter, value) -> both.merge(parameter, value, Math::min));
        SearchLimit joined = new SearchLimit(both, Math.max(lines, other.lines), moves);
        return other.moves == null
                ? joined
                : joined.withMoves(other.moves.stream()
                        .filter(move -> moves == null || moves.contains(move))
                        .toList());
    }

    /** Returns the number of lines to ask for, or nothing if that is left to the engine's own option. */
    public OptionalInt lines() {
        return lines == 0 ? OptionalInt.empty() : OptionalInt.of(lines);
    }

    /** Returns the moves that the engine may choose from, or nothing if it may choose any. */
    public Optional<List<Move>> moves() {
        return Optional.ofNullable(moves);
    }

    /** Returns how many moves the side to move must make before it gets more time, if this limit says so. */
    public OptionalInt movesToGo() {
        return limits.containsKey("movestogo")
                ? OptionalInt.of(Math.toIntExact(limits.get("movestogo")))
                : OptionalInt.empty();
    }

    /** Returns a copy that asks for the best so many lines, by the engine's option MultiPV. */
    @CheckReturnValue
    public SearchLimit withLines(int count) {
        return new SearchLimit(limits, (int) requirePositive("number of lines", count), moves);
    }

    /**
     * Returns a copy that lets the engine choose only among these moves, by UCI's {@code searchmoves}. The search refuses
     * an illegal one.
     *
     * @throws IllegalArgumentException if there is none
     */
    @CheckReturnValue
    public SearchLimit withMoves(Collection<Move> chosen) {
        requirePositive("number of moves", chosen.size());
        return new SearchLimit(limits, lines, List.copyOf(chosen));
    }

    /**
     * Returns a copy of a limit by clocks that says how many moves the side to move must make before it gets more time.
     *
     * @throws IllegalStateException if this limit has no clocks
     */
    @CheckReturnValue
    public SearchLimit withMovesToGo(int count) {
        if (!limits.containsKey("wtime")) {
            throw new IllegalStateException("Only a limit by clocks has moves to go");
        }
        Map<String, Long> more = new LinkedHashMap<>(limits);
        more.put("movestogo", requirePositive("moves to go", count));
        return new SearchLimit(more, lines, moves);
    }

    /** Tells whether only {@link Analysis#stop()} ends the search. */
    public boolean isInfinite() {
        return limits.isEmpty();
    }

    /** Whether an info line reports more than this allows. After pondering, an engine's time may include that. */
    boolean isPassedBy(Words info, boolean heedsTime) {
        return isAbove("depth", info.count("depth"))
                || isAbove("nodes", info.count("nodes"))
                || (heedsTime && isAbove("movetime", info.count("time")))
                || (limits.size() == 1 && isAbove("mate", (info.count("depth") - 1) / PLIES_PER_MOVE_OF_A_MATE + 1));
    }

    private boolean isAbove(String parameter, long count) {
        return count > limits.getOrDefault(parameter, Long.MAX_VALUE);
    }

    /** Whether a line holds a mate that is as short as this asks for. */
    boolean isMateSought(SearchLine line, Color mover) {
        return line.isExact()
                && line.score().orElse(null) instanceof Evaluation.Mate mate
                && mate.winner() == mover
                && Math.abs(mate.moves()) <= limits.getOrDefault("mate", 0L);
    }

    /** The longest that the side to move may take, if a time limits it. */
    Optional<Duration> longestTime(Color mover) {
        return Stream.of("movetime", mover == Color.WHITE ? "wtime" : "btime")
                .filter(limits::containsKey)
                .map(limits::get)
                .min(Comparator.naturalOrder())
                .map(Duration::ofMillis);
    }

    String command(boolean ponders) {
        StringBuilder command = new StringBuilder(ponders ? "go ponder" : "go").append(isInfinite() ? " infinite" : "");
        limits.forEach((parameter, value) ->
                command.append(' ').append(parameter).append(' ').append(value));
        return command.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SearchLimit limit
                && lines == limit.lines
                && limits.equals(limit.limits)
                && Objects.equals(moves, limit.moves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(limits, lines, moves);
    }

    /** Returns UCI's command, and the number of lines and the moves if they are set. */
    @Override
    public String toString() {
        return command(false) + (lines == 0 ? "" : ", " + lines + " lines") + (moves == null ? "" : ", among " + moves);
    }

    @JsonValue
    private Json toJson() {
        Map<String, WholeNumber> go = new LinkedHashMap<>();
        limits.forEach((name, value) -> go.put(name, WholeNumber.of(value)));
        return new Json(go, lines == 0 ? null : WholeNumber.of(lines), moves);
    }

    @JsonCreator
    private static SearchLimit fromJson(Json json) {
        SearchLimit limit = infinite();
        Map<String, WholeNumber> go = json.go() == null ? Map.of() : json.go();
        for (Map.Entry<String, WholeNumber> entry : go.entrySet()) {
            // The names go into a command, so no other text may pass.
            if (!PARAMETERS.contains(entry.getKey())) {
                throw new IllegalArgumentException(
                        "A search is limited by " + PARAMETERS + ", not by " + OneLine.quote(entry.getKey()));
            }
            limit = limit.or(of(entry.getKey(), asLong(entry.getValue(), entry.getKey())));
        }

        limit = json.lines() == null ? limit : limit.withLines(asInt(json.lines(), "lines"));
        return json.moves() == null ? limit : limit.withMoves(orEmpty(json.moves(), "moves"));
    }

    @JsonForm
    private record Json(
            @Nullable Map<String, WholeNumber> go,
            @Nullable WholeNumber lines,
            @Nullable List<Move> moves) {}
}
