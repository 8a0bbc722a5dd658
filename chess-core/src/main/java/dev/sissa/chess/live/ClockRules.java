package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import java.util.Objects;

/** What a time control and the options make of one move. Methods take the number of moves that the player has made. */
record ClockRules(TimeControl control, LiveOptions options) {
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

    long startingTime(Color player) {
        long advance = options.hasIncrementInAdvance() ? bonus(TimeBonus.INCREMENT, player, 0) : 0;
        return Nanos.clamp(control.allowance(player).timeOfNewPeriod(0) + advance, 0);
    }

    /** The player's time once the next move is made, given what the clock showed then and how long the move took. */
    long timeAfterMove(Color player, int made, long shown, long used) {
        Allowance allowance = control.allowance(player);
        long saved = allowance.isPerMove() ? 0 : shown;
        long increment = bonus(TimeBonus.INCREMENT, player, options.hasIncrementInAdvance() ? made + 1 : made);
        long givenBack = Math.min(used, bonus(TimeBonus.BRONSTEIN, player, made));
        return Nanos.clamp(saved + increment + givenBack + allowance.timeOfNewPeriod(made + 1), 0);
    }
}
