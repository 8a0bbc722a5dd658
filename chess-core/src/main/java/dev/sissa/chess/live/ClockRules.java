package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import java.time.Duration;
import java.util.Objects;

/** Applies a time control and the options to one move. Methods take the number of moves that the player has made. */
record ClockRules(TimeControl control, LiveOptions options) {
    /** Lichess gives this much for the first move when a control has nothing but an increment. */
    private static final long LEAST_START = Duration.ofSeconds(3).toNanos();

    ClockRules {
        Objects.requireNonNull(control, "control");
        Objects.requireNonNull(options, "options");
    }

    /** Whether the clock runs during the next move. */
    boolean isTimed(Color player, int made) {
        return control.allowance(player).isTimed() && (made > 0 || !options.hasFreeFirstMoves());
    }

    /** The size of the next move's bonus if it is of this kind, and else 0. */
    long bonus(TimeBonus kind, Color player, int made) {
        return isTimed(player, made) ? control.allowance(player).period(made).nanosOf(kind) : 0;
    }

    /** Returns the next move's delay. A simple and a Bronstein delay differ only in what the clock shows (FIDE 6.3.2). */
    long delay(Color player, int made) {
        return bonus(TimeBonus.DELAY, player, made) + bonus(TimeBonus.BRONSTEIN, player, made);
    }

    long startingTime(Color player) {
        TimePeriod first = control.allowance(player).period(0);
        long increment = first.nanosOf(TimeBonus.INCREMENT);
        if (first.time().isZero() && increment > 0) {
            return Math.max(increment, LEAST_START);
        }
        long advance = options.hasIncrementInAdvance() ? bonus(TimeBonus.INCREMENT, player, 0) : 0;
        return Nanos.clamp(first.time().toNanos() + advance, 0);
    }

    /** The player's time once the next move is made, given the time left when the clock was pressed. */
    long timeAfterMove(Color player, int made, long left) {
        Allowance allowance = control.allowance(player);
        long saved = allowance.isPerMove() ? 0 : left;
        long increment = bonus(TimeBonus.INCREMENT, player, options.hasIncrementInAdvance() ? made + 1 : made);
        return Nanos.clamp(saved + increment + allowance.timeOfNewPeriod(made + 1), 0);
    }
}
