package dev.sissa.chess.live;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One player's share of a time control. Methods take the number of moves that the player has made.
 *
 * @param kind {@code HOURGLASS} if the last period is one
 * @param periods none without a clock
 */
record Allowance(Kind kind, List<TimePeriod> periods) {
    enum Kind {
        NO_CLOCK,
        UNKNOWN,
        HOURGLASS,
        PERIODS
    }

    static final Allowance NO_CLOCK = new Allowance(Kind.NO_CLOCK, List.of());
    static final Allowance UNKNOWN = new Allowance(Kind.UNKNOWN, List.of());
    static final int MOST_PERIODS = 20;

    private static final TimePeriod ENDLESS = new TimePeriod(0, Nanos.LONGEST_TIME, TimeBonus.NONE, Duration.ZERO);

    /** What keeps these periods from being a time control, or null. */
    static @Nullable String problemWith(List<TimePeriod> periods) {
        if (periods.isEmpty() || periods.size() > MOST_PERIODS) {
            return "a time control has from 1 to " + MOST_PERIODS + " periods";
        }
        if (periods.subList(0, periods.size() - 1).stream().anyMatch(period -> period.moves() == 0)) {
            return "each period but the last needs a number of moves";
        }
        TimePeriod first = periods.get(0);
        return first.time().isZero() && first.bonusTime().isZero() ? "the first period gives no time" : null;
    }

    boolean isTimed() {
        return !periods.isEmpty();
    }

    boolean isHourglass() {
        return kind == Kind.HOURGLASS;
    }

    /** Whether the time that the next move takes goes to the opponent. */
    boolean isHourglassAt(int movesMade) {
        return isHourglass() && movesToGo(movesMade) == 0;
    }

    /** Whether the time starts afresh at each move. */
    boolean isPerMove() {
        return periods.size() == 1
                && periods.get(0).moves() == 1
                && periods.get(0).bonusTime().isZero();
    }

    /** The period of the next move. */
    TimePeriod period(int movesMade) {
        int rest = movesMade;
        for (int i = 0; i < periods.size() - 1; i++) {
            rest -= periods.get(i).moves();
            if (rest < 0) {
                return periods.get(i);
            }
        }
        return isTimed() ? periods.get(periods.size() - 1) : ENDLESS;
    }

    /** The moves that remain in the period of the next move, or 0 if it lasts to the end of the game. */
    int movesToGo(int movesMade) {
        int rest = movesMade;
        for (int i = 0; i < periods.size() - 1; i++) {
            rest -= periods.get(i).moves();
            if (rest < 0) {
                return -rest;
            }
        }
        int repeating = period(movesMade).moves();
        return repeating == 0 ? 0 : repeating - rest % repeating;
    }

    /** The time of the period that begins with the next move, or 0 if none does. */
    long timeOfNewPeriod(int movesMade) {
        return movesMade == 0 || movesToGo(movesMade - 1) == 1
                ? period(movesMade).time().toNanos()
                : 0;
    }

    /** All the time that a player gets for the first moves of a game, with what each of them adds. */
    Duration timeFor(int moves) {
        Duration time = Duration.ZERO;
        for (int made = 0; made < moves; ) {
            int toGo = movesToGo(made);
            int inPeriod = toGo == 0 ? moves - made : Math.min(toGo, moves - made);
            TimePeriod period = period(made);
            time = time.plus(period.time()).plus(period.bonusTime().multipliedBy(inPeriod));
            made += inPeriod;
        }
        return time;
    }
}
