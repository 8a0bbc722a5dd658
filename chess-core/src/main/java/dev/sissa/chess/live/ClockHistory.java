package dev.sissa.chess.live;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How each turn of a live game began, as a list that runs backwards. A take-back returns to an earlier link. */
final class ClockHistory {
    static final long NO_READING = -1;

    final @Nullable ClockHistory before;
    final Turn turn;

    /** What the clock of the player who moved before this turn showed after that move, or {@link #NO_READING}. */
    final long reading;

    private ClockHistory(@Nullable ClockHistory before, Turn turn, long reading) {
        this.before = before;
        this.turn = turn;
        this.reading = reading;
    }

    static ClockHistory startingWith(Turn first) {
        return new ClockHistory(null, first, NO_READING);
    }

    ClockHistory then(Turn next, long moversReading) {
        return new ClockHistory(this, next, moversReading);
    }

    /** The links from the first turn to this one. */
    List<ClockHistory> steps() {
        List<ClockHistory> steps = new ArrayList<>(turn.presses() + 1);
        for (ClockHistory step = this; step != null; step = step.before) {
            steps.add(step);
        }
        Collections.reverse(steps);
        return steps;
    }

    /** A reading for each ply of a game, whose first plies may be older than its clock. */
    List<Optional<Duration>> readings(int plies) {
        List<Optional<Duration>> readings = new ArrayList<>(Collections.nCopies(plies, Optional.empty()));
        int ply = plies;
        for (ClockHistory step = this; step.before != null; step = step.before) {
            ply--;
            if (step.reading != NO_READING) {
                readings.set(ply, Optional.of(Duration.ofNanos(step.reading)));
            }
        }
        return Collections.unmodifiableList(readings);
    }

    boolean isSameAs(ClockHistory other) {
        ClockHistory ours = this;
        ClockHistory theirs = other;
        while (ours != null && theirs != null && ours.reading == theirs.reading && ours.turn.equals(theirs.turn)) {
            ours = ours.before;
            theirs = theirs.before;
        }
        return ours == null && theirs == null;
    }
}
