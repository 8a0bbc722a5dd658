package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A clock that ticks second by second, with each period written out move by move. */
final class NaiveClock {
    private static final int MOVES = 200;

    /** What one move brings: the time that comes with it, and its period. */
    private record Step(long fresh, TimePeriod period) {}

    private final TimeControl control;
    private final LiveOptions options;
    private final List<List<Step>> steps;
    private final long[] seconds = new long[2];
    private final int[] made = new int[2];
    private int mover;
    private long spent;

    boolean flagDown;

    NaiveClock(TimeControl control, LiveOptions options) {
        this.control = control;
        this.options = options;
        steps = Stream.of(Color.values())
                .map(control::periods)
                .map(NaiveClock::writtenOut)
                .toList();
        prepareMove(0);
        prepareMove(1);
        for (int side = 0; side < 2; side++) {
            TimePeriod first = steps.get(side).get(0).period();
            if (first.time().isZero() && first.bonus() == TimeBonus.INCREMENT) {
                seconds[side] = Math.max(3, first.bonusTime().toSeconds());
            }
        }
    }

    private static List<Step> writtenOut(List<TimePeriod> periods) {
        List<Step> all = new ArrayList<>();
        for (int i = 0; all.size() < MOVES; i++) {
            TimePeriod period = periods.get(Math.min(i, periods.size() - 1));
            for (int move = 0; move < (period.moves() == 0 ? MOVES : period.moves()); move++) {
                all.add(new Step(move == 0 ? period.time().toSeconds() : 0, period));
            }
        }
        return all;
    }

    private boolean isFree(int side) {
        return options.hasFreeFirstMoves() && made[side] == 0;
    }

    private long bonus(int side, TimeBonus kind) {
        TimePeriod period = steps.get(side).get(made[side]).period();
        return period.bonus() == kind && !isFree(side) ? period.bonusTime().toSeconds() : 0;
    }

    private void prepareMove(int side) {
        if (TimeControl.of(control.periods(Color.values()[side])).toString().matches("1/\\d+")) {
            seconds[side] = 0;
        }
        seconds[side] += steps.get(side).get(made[side]).fresh();
        seconds[side] += options.hasIncrementInAdvance() ? bonus(side, TimeBonus.INCREMENT) : 0;
    }

    void tick() {
        if (isFree(mover) || ++spent <= bonus(mover, TimeBonus.DELAY)) {
            return;
        }
        flagDown |= seconds[mover] + bonus(mover, TimeBonus.BRONSTEIN) == 0;
        if (!flagDown) {
            seconds[mover]--;
            boolean lastPeriod = steps.get(mover).get(made[mover]).period().moves() == 0;
            seconds[1 - mover] += control.toString().contains("*") && lastPeriod ? 1 : 0;
        }
    }

    void press() {
        seconds[mover] += Math.min(spent, bonus(mover, TimeBonus.BRONSTEIN));
        seconds[mover] += options.hasIncrementInAdvance() ? 0 : bonus(mover, TimeBonus.INCREMENT);
        made[mover]++;
        prepareMove(mover);
        mover = 1 - mover;
        spent = 0;
    }

    void add(Color player, long time) {
        long toGiveBack = player.ordinal() == mover ? Math.min(spent, bonus(mover, TimeBonus.BRONSTEIN)) : 0;
        seconds[player.ordinal()] = Math.max(-toGiveBack, seconds[player.ordinal()] + time);
    }

    Duration remaining(Color player) {
        return Duration.ofSeconds(Math.max(0, seconds[player.ordinal()]));
    }
}
