package dev.sissa.chess.review;

import dev.sissa.chess.Color;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.TimeBonus;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.live.TimePeriod;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Works out how long each move took, by running a clock through the game. A move took as much as its reading is below
 * what that clock would show after a move made at once.
 */
final class MoveTimes {
    /** Most readings are in whole seconds. */
    private static final Duration ROUNDING = Duration.ofSeconds(1);

    /** The players whose true time the clock shows. */
    private final Set<Color> known = EnumSet.noneOf(Color.class);

    private ChessClock clock;

    /** The time of each move of the main line. */
    static List<Optional<Duration>> of(PgnGame game) {
        List<PgnNode> nodes = game.mainLine().nodes();
        Optional<TimeControl> control = game.timeControl();
        if (control.isEmpty()) {
            return nodes.stream().map(PgnNode::elapsed).toList();
        }
        int untimed = pliesBeforeTheClock(game);
        List<PgnNode> timed = nodes.subList(untimed, nodes.size());
        MoveTimes replay =
                new MoveTimes(game, control.get(), game.positions().get(untimed).sideToMove(), timed);
        List<Optional<Duration>> times = new ArrayList<>(Collections.nCopies(untimed, Optional.empty()));
        timed.forEach(node -> times.add(replay.play(node)));
        return times;
    }

    /** The record of a live game has this tag if its first moves do not count toward a period. */
    private static int pliesBeforeTheClock(PgnGame game) {
        int untimed = (int) game.mainLine().nodes().stream()
                .takeWhile(node -> node.clock().isEmpty() && node.elapsed().isEmpty())
                .count();
        return game.tag("ClockStartPly").equals(Optional.of(String.valueOf(untimed))) ? untimed : 0;
    }

    /** PGN does not say how the clocks were run, but the first reading of each player gives it away. */
    private MoveTimes(PgnGame game, TimeControl control, Color first, List<PgnNode> nodes) {
        clock = ChessClock.start(control, LiveOptions.defaults(), first, Instant.EPOCH);
        boolean onLichess = game.tag("Site").orElse("").contains("lichess");
        TimeControl played = control;
        boolean freeFirstMoves = true;
        boolean incrementInAdvance = false;
        for (int ply = 0; ply < Math.min(2, nodes.size()); ply++) {
            Color player = ply == 0 ? first : first.opposite();
            Duration base = shown(clock, player);
            Duration reading = nodes.get(ply).clock().orElse(Duration.ZERO);
            boolean berserk = onLichess && isHalf(reading, base) && !isHourglass();
            if (berserk) {
                // A player who goes berserk gives up half the time, and the increment.
                TimeControl halved = TimeControl.of(reading, Duration.ZERO);
                played = player == Color.WHITE ? TimeControl.odds(halved, played) : TimeControl.odds(played, halved);
            }
            freeFirstMoves &= berserk || reading.equals(base);
            incrementInAdvance |= reading.compareTo(base.plus(bonus(player, TimeBonus.INCREMENT))) > 0;
        }
        LiveOptions options =
                LiveOptions.defaults().withFreeFirstMoves(freeFirstMoves).withIncrementInAdvance(incrementInAdvance);
        clock = ChessClock.start(freeFirstMoves ? played : control, options, first, Instant.EPOCH);
        if (freeFirstMoves || startsWithFullClocks(game)) {
            Collections.addAll(known, Color.values());
        }
    }

    private static boolean isHalf(Duration reading, Duration base) {
        return !reading.isZero()
                && !reading.equals(base)
                && reading.multipliedBy(2).minus(base).abs().compareTo(ROUNDING) <= 0;
    }

    private static boolean startsWithFullClocks(PgnGame game) {
        return game.startPosition().moveNumber() == 1
                && game.tag("WhiteClock").isEmpty()
                && game.tag("BlackClock").isEmpty();
    }

    private Optional<Duration> play(PgnNode node) {
        Color mover = clock.sideToMove();
        Optional<Duration> reading = node.clock();
        Optional<Duration> spent = node.elapsed().or(() -> reading.flatMap(this::spentUntil));
        Duration used = Collections.min(List.of(spent.orElse(Duration.ZERO), longestTurn()));
        clock = clock.press(clock.lastAction().plus(used));
        if (spent.isEmpty()) {
            known.remove(mover);
            if (isHourglass()) {
                known.remove(mover.opposite());
            }
        }
        if (reading.isPresent()) {
            clock = clock.addTime(mover, reading.get().minus(shown(clock, mover)), clock.lastAction());
            known.add(mover);
        }
        return spent;
    }

    private Optional<Duration> spentUntil(Duration reading) {
        Color mover = clock.sideToMove();
        if (!known.contains(mover) || !savesTime(mover)) {
            return Optional.empty();
        }
        Duration charged = shown(clock.press(clock.lastAction()), mover).minus(reading);
        Duration delay = bonus(mover, TimeBonus.DELAY).plus(bonus(mover, TimeBonus.BRONSTEIN));
        Duration spent = charged.plus(delay);
        boolean withinDelay = charged.isZero() && !delay.isZero();
        // These readings cannot come from the control alone, so an arbiter or the opponent has changed the clock.
        boolean adjusted = charged.isNegative() || spent.compareTo(longestTurn().plus(ROUNDING)) > 0;
        return withinDelay || adjusted ? Optional.empty() : Optional.of(spent);
    }

    /** A clock that starts afresh at each move says nothing about the last one. */
    private boolean savesTime(Color player) {
        List<TimePeriod> periods = clock.timeControl().periods(player);
        return !periods.isEmpty()
                && !(periods.size() == 1
                        && periods.get(0).moves() == 1
                        && periods.get(0).bonusTime().isZero());
    }

    private boolean isHourglass() {
        return clock.timeControl().toString().contains("*");
    }

    private Duration bonus(Color player, TimeBonus kind) {
        return clock.period(player)
                .filter(period -> period.bonus() == kind)
                .map(TimePeriod::bonusTime)
                .orElse(Duration.ZERO);
    }

    private Duration longestTurn() {
        return clock.nextFlagFall()
                .map(fall -> Duration.between(clock.lastAction(), fall).minusNanos(1))
                .orElse(Duration.ZERO);
    }

    private static Duration shown(ChessClock clock, Color player) {
        return clock.remaining(player, clock.lastAction());
    }
}
