package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.TimeBonus;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.live.TimePeriod;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a record's clocks: its time control, the tags WhiteClock and BlackClock, {@code %clk} and {@code %emt}. */
final class RecordedClocks {
    /** How many plies were played before the clock was started. It is written only where the periods depend on it. */
    static final String START_PLY = "ClockStartPly";

    private final PgnGame pgn;
    private final ChessClock start;

    /** The moves since the clock was started. */
    private final List<PgnNode> nodes;

    RecordedClocks(PgnGame pgn, LiveOptions options) {
        this.pgn = pgn;
        TimeControl control = TagValues.timeControl(pgn);
        List<PgnNode> all = pgn.mainLine().nodes();
        int offTheClock = pliesOffTheClock(control, all);
        this.nodes = all.subList(offTheClock, all.size());
        Color opener = pgn.startPosition().sideToMove();
        ChessClock clock =
                ChessClock.start(control, options, offTheClock % 2 == 0 ? opener : opener.opposite(), Instant.EPOCH);
        for (Color player : Color.values()) {
            clock = showing(TagValues.startingTime(pgn.tags(), player), player, clock);
        }
        this.start = clock;
    }

    /** Moves from a book have no readings, but they count toward a period all the same. */
    private int pliesOffTheClock(TimeControl control, List<PgnNode> all) {
        int untimed = firstTimedPly(all);
        boolean countsMoves = Stream.of(Color.values())
                .map(control::periods)
                .anyMatch(periods -> periods.size() > 1 || periods.stream().anyMatch(period -> period.moves() > 1));
        if (countsMoves) {
            return pgn.tag(START_PLY).filter(String.valueOf(untimed)::equals).isPresent() ? untimed : 0;
        }
        return control.pace().isPresent() ? untimed : 0;
    }

    static int firstTimedPly(List<PgnNode> nodes) {
        int ply = 0;
        while (ply < nodes.size()
                && nodes.get(ply).clock().isEmpty()
                && nodes.get(ply).elapsed().isEmpty()) {
            ply++;
        }
        return ply;
    }

    ChessClock start() {
        return start;
    }

    /** Each move's {@code %clk} or, if it has none, what a clock shows that has run for its {@code %emt}. */
    List<Optional<Duration>> readings() {
        List<Optional<Duration>> readings = new ArrayList<>();
        int untimed = firstTimedPly(nodes);
        ChessClock clock = start;
        for (PgnNode node : nodes) {
            Color mover = clock.sideToMove();
            ChessClock pressed = readings.size() < untimed
                    ? pressedWithoutIncrement(clock)
                    : pressedAfter(node.elapsed().orElse(Duration.ZERO), clock);
            Optional<Duration> reading = node.clock()
                    .or(() -> node.elapsed().filter(spent -> hasATime(mover)).map(spent -> shown(mover, pressed)));
            readings.add(reading);
            clock = showing(reading, mover, pressed);
        }
        return readings;
    }

    private boolean hasATime(Color player) {
        return start.period(player).isPresent()
                || TagValues.startingTime(pgn.tags(), player).isPresent();
    }

    private static ChessClock pressedWithoutIncrement(ChessClock clock) {
        Duration increment = clock.period(clock.sideToMove())
                .filter(period -> period.bonus() == TimeBonus.INCREMENT)
                .map(TimePeriod::bonusTime)
                .orElse(Duration.ZERO);
        return clock.press(clock.lastAction()).addTime(clock.sideToMove(), increment.negated(), clock.lastAction());
    }

    /** A recorded move was in time, even if its rounded duration says otherwise. */
    private static ChessClock pressedAfter(Duration spent, ChessClock clock) {
        Instant begun = clock.lastAction();
        if (clock.period(clock.sideToMove()).isEmpty()) {
            return clock.addTime(clock.sideToMove(), spent.negated(), begun).press(begun);
        }
        Instant made = begun.plus(spent);
        return clock.press(clock.nextFlagFall()
                .map(fall -> made.isBefore(fall) ? made : fall.minusNanos(1))
                .orElse(begun));
    }

    private static ChessClock showing(Optional<Duration> time, Color player, ChessClock clock) {
        return time.map(wanted -> clock.addTime(player, wanted.minus(shown(player, clock)), clock.lastAction()))
                .orElse(clock);
    }

    private static Duration shown(Color player, ChessClock clock) {
        return clock.remaining(player, clock.lastAction());
    }
}
