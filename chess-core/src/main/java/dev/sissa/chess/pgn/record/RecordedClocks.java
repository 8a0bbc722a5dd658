package dev.sissa.chess.pgn.record;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.TimeBonus;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.live.TimePeriod;
import dev.sissa.chess.pgn.input.ClockTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs a clock through a record, to work out the times that it leaves unsaid. A move took as much as its reading is below
 * what the clock would show after a move made at once, so each of the two follows from the other.
 */
public final class RecordedClocks {
    /** How many plies were played before the clock was started. It is written only where the periods depend on it. */
    public static final String START_PLY = "ClockStartPly";

    /** Most readings are in whole seconds. */
    static final Duration ROUNDING = Duration.ofSeconds(1);

    private final Map<String, String> tags;
    private final boolean onLichess;
    private final List<Timing> written;
    private final int untimedPlies;
    private final int pliesOffTheClock;
    private final Color first;

    /** Whether the first moves on the clock are the first that the players made under this control. */
    private final boolean fromTheBeginning;

    private final boolean atMoveOne;
    private final TimeControl played;

    /** Takes what the comments of the main line say, and the control that the tags state. */
    public RecordedClocks(Map<String, String> tags, TimeControl control, Position start, List<Timing> written) {
        this.tags = tags;
        this.written = written;
        onLichess = Lichess.hosted(tags);
        untimedPlies = Timing.untimedPlies(written);
        fromTheBeginning = untimedPlies == 0 || String.valueOf(untimedPlies).equals(tags.get(START_PLY));
        atMoveOne = start.moveNumber() == 1;
        // Moves from a book have no readings, but they count toward a period all the same.
        pliesOffTheClock = fromTheBeginning || !dependsOnTheMoveCount(control) ? untimedPlies : 0;
        first = pliesOffTheClock % 2 == 0
                ? start.sideToMove()
                : start.sideToMove().opposite();
        played = onLichess
                ? TimeControl.odds(
                        Lichess.playedBy(Color.WHITE, control, tags, firstReading(Color.WHITE)),
                        Lichess.playedBy(Color.BLACK, control, tags, firstReading(Color.BLACK)))
                : control;
    }

    /** Whether the control has periods, which count moves. It is also true without a control, so that every move has an entry. */
    private static boolean dependsOnTheMoveCount(TimeControl control) {
        List<List<TimePeriod>> periods = List.of(control.periods(Color.WHITE), control.periods(Color.BLACK));
        return periods.stream().allMatch(List::isEmpty)
                || periods.stream()
                        .anyMatch(own ->
                                own.size() > 1 || (own.size() == 1 && own.get(0).moves() > 1));
    }

    /** WhiteClock or BlackClock, which give the clocks at the start of the recorded moves. */
    public static Optional<Duration> startingTime(Map<String, String> tags, Color player) {
        return Optional.ofNullable(tags.get(player == Color.WHITE ? "WhiteClock" : "BlackClock"))
                .map(text -> ClockTime.parse(text, 0, text.length()));
    }

    /** The reading after a player's first move under the control, or zero. */
    private Duration firstReading(Color player) {
        int ply = pliesOffTheClock + (player == first ? 0 : 1);
        return fromTheBeginning && ply < written.size()
                ? written.get(ply).reading().orElse(Duration.ZERO)
                : Duration.ZERO;
    }

    /** The control that the players really had, which differs from the stated one if either went berserk. */
    public TimeControl played() {
        return played;
    }

    /** The clock before the first move that was made on it. */
    public ChessClock start(TimeControl control, LiveOptions options) {
        ChessClock clock = ChessClock.start(control, options, first, Instant.EPOCH);
        for (Color player : Color.values()) {
            Duration shown = shown(clock, player);
            clock = clock.addTime(
                    player, startingTime(tags, player).orElse(shown).minus(shown), Instant.EPOCH);
        }
        return clock;
    }

    /**
     * Returns the reading after each move since the {@link #start}: its {@code %clk}, or else what its {@code %emt} leaves.
     *
     * @param given the options that are known to have been on
     * @param positions gives the positions of the main line, which few records need
     */
    public List<Optional<Duration>> readings(LiveOptions given, Supplier<List<Position>> positions) {
        boolean anyToWorkOut = written.stream()
                .anyMatch(move -> move.reading().isEmpty() && move.elapsed().isPresent());
        return (anyToWorkOut ? replay(given, positions) : written)
                .subList(pliesOffTheClock, written.size()).stream()
                        .map(Timing::reading)
                        .toList();
    }

    /** Returns how long each move took: its {@code %emt}, or else what follows from the readings. */
    public List<Optional<Duration>> times(Supplier<List<Position>> positions) {
        return (untimedPlies == written.size() ? written : replay(LiveOptions.defaults(), positions))
                .stream().map(Timing::elapsed).toList();
    }

    private List<Timing> replay(LiveOptions given, Supplier<List<Position>> positions) {
        LiveOptions options = withWhatTheReadingsShow(given);
        Replay replay = new Replay(start(played, options));
        for (Color player : Color.values()) {
            if (fromTheBeginning && (atMoveOne || options.hasFreeFirstMoves())) {
                replay.known.add(player);
            }
            if (startingTime(tags, player).isPresent()) {
                replay.known.add(player);
            }
        }
        List<Timing> timings = new ArrayList<>(written.subList(0, pliesOffTheClock));
        for (int ply = pliesOffTheClock; ply < written.size(); ply++) {
            boolean free = options.hasFreeFirstMoves() && ply < pliesOffTheClock + 2;
            Duration increment = free ? Duration.ZERO : replay.bonus(TimeBonus.INCREMENT);
            boolean unpaid = ply < untimedPlies
                    || (onLichess
                            && ply == written.size() - 1
                            && !increment.isZero()
                            && Lichess.endedOnTheBoard(positions.get(), tags));
            timings.add(replay.play(written.get(ply), free, unpaid ? increment : Duration.ZERO));
        }
        return timings;
    }

    /** PGN does not say how the clocks were run, but the first reading of each player gives it away. */
    private LiveOptions withWhatTheReadingsShow(LiveOptions given) {
        ChessClock plain = ChessClock.start(played, LiveOptions.defaults(), first, Instant.EPOCH);
        boolean free = true;
        boolean inAdvance = false;
        for (Color player : Stream.of(first, first.opposite())
                .limit(written.size() - pliesOffTheClock)
                .toList()) {
            Duration gain = firstReading(player).minus(shown(plain, player));
            free &= gain.isZero();
            inAdvance |= gain.compareTo(bonus(plain, player, TimeBonus.INCREMENT)) > 0
                    && startingTime(tags, player).isEmpty();
        }
        return given.withFreeFirstMoves(given.hasFreeFirstMoves() || free)
                .withIncrementInAdvance(given.hasIncrementInAdvance() || inAdvance);
    }

    private static Duration shown(ChessClock clock, Color player) {
        return clock.remaining(player, Instant.EPOCH);
    }

    private static Duration bonus(ChessClock clock, Color player, TimeBonus kind) {
        return clock.period(player)
                .filter(period -> period.bonus() == kind)
                .map(TimePeriod::bonusTime)
                .orElse(Duration.ZERO);
    }

    /** The clock on its way through the moves. No time passes for it: each move sets it to a reading. */
    private final class Replay {
        /** The players whose true time the clock shows. */
        final Set<Color> known = EnumSet.noneOf(Color.class);

        private ChessClock clock;

        Replay(ChessClock start) {
            clock = start;
        }

        Duration bonus(TimeBonus kind) {
            return RecordedClocks.bonus(clock, clock.sideToMove(), kind);
        }

        Timing play(Timing move, boolean free, Duration unpaidIncrement) {
            Color mover = clock.sideToMove();
            Duration before = shown(clock, mover);
            Duration atOnce = shown(clock.press(Instant.EPOCH), mover).minus(unpaidIncrement);
            Duration delay = free ? Duration.ZERO : bonus(TimeBonus.DELAY).plus(bonus(TimeBonus.BRONSTEIN));
            Optional<Duration> elapsed =
                    move.elapsed().or(() -> move.reading().flatMap(left -> spent(atOnce.minus(left), before, delay)));
            Optional<Duration> reading = move.reading()
                    .or(() -> move.elapsed()
                            .filter(spent -> clock.period(mover).isPresent()
                                    || startingTime(tags, mover).isPresent())
                            .map(spent -> free ? atOnce : atOnce.minus(charged(spent.minus(delay), before))));
            if (elapsed.isEmpty()) {
                known.removeIf(player -> player == mover || played.isHourglass());
            }
            if (move.reading().isPresent()) {
                known.add(mover);
            }
            clock = clock.pressShowing(reading.orElse(atOnce));
            return new Timing(reading, elapsed);
        }

        /** A recorded move was in time, even if its rounded duration says otherwise. */
        private static Duration charged(Duration pastTheDelay, Duration before) {
            return pastTheDelay.isNegative() ? Duration.ZERO : Collections.min(List.of(pastTheDelay, before));
        }

        private Optional<Duration> spent(Duration charged, Duration before, Duration delay) {
            Color mover = clock.sideToMove();
            boolean afresh = played.isPerMove(mover);
            if (clock.period(mover).isEmpty() || !(afresh || known.contains(mover))) {
                return Optional.empty();
            }
            // A delay hides a short move, and a clock that starts afresh may have been read after it did.
            boolean hidden = charged.isZero() && (afresh || !delay.isZero());
            // These readings cannot come from the control alone, so an arbiter or the opponent has changed the clock.
            boolean adjusted = charged.isNegative() || charged.compareTo(before.plus(ROUNDING)) > 0;
            return hidden || adjusted ? Optional.empty() : Optional.of(charged.plus(delay));
        }
    }
}
