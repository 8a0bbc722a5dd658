package dev.sissa.chess.live;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.packing.SerialBytes;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/**
 * An immutable chess clock, which needs no game and never reads the time. Each action takes the instant at which it
 * happens, and refuses one before {@link #lastAction()} with a {@link RefusedActionException}.
 *
 * <pre>{@code
 * Instant noon = Instant.parse("2026-01-01T12:00:00Z");
 * ChessClock clock = ChessClock.start(TimeControl.parse("180+2"), LiveOptions.defaults(), Color.WHITE, noon)
 *         .press(noon.plusSeconds(10));
 * System.out.println(clock.remaining(Color.WHITE, noon.plusSeconds(15))); // => PT2M52S
 * System.out.println(clock.remaining(Color.BLACK, noon.plusSeconds(15))); // => PT2M55S
 * }</pre>
 *
 * <p>A flag falls when the time used exceeds the time left, and then stays down: any later action returns the clock as
 * it stopped. A clock holds at most 3,650 days, and shows that for a player who has no time limit.
 */
@SuppressWarnings("serial") // no field is written: the packed form takes the place of the whole
public final class ChessClock implements ChessValue {
    private static final long serialVersionUID = 1L;

    final ClockRules rules;
    final Turn turn;

    /** How long this turn had lasted at the last action, pauses aside. */
    final long used;

    private final Instant lastAction;
    private final boolean running;

    ChessClock(ClockRules rules, Turn turn, long used, Instant lastAction, boolean running) {
        this.rules = rules;
        this.turn = turn;
        this.used = used;
        this.lastAction = Objects.requireNonNull(lastAction, "instant");
        this.running = running;
    }

    /** Returns a clock that runs for a player from an instant on. The options about draws mean nothing to it. */
    public static ChessClock start(TimeControl control, LiveOptions options, Color first, Instant at) {
        ClockRules rules = new ClockRules(control, options);
        Turn turn = new Turn(
                Objects.requireNonNull(first, "first"),
                0,
                rules.startingTime(Color.WHITE),
                rules.startingTime(Color.BLACK));
        return new ChessClock(rules, turn, 0, at, true);
    }

    /** Returns the time control. */
    public TimeControl timeControl() {
        return rules.control();
    }

    /** Returns the player whose turn it is. */
    public Color sideToMove() {
        return turn.player();
    }

    /** Tells whether the clock was left running: not paused, and not stopped by an action that found a flag down. */
    public boolean isRunning() {
        return running;
    }

    /** Returns the instant of the start or the last action, or of the flag fall if an action found that. */
    public Instant lastAction() {
        return lastAction;
    }

    /** Returns what a player's clock shows at an instant, never less than zero. An earlier one counts as the last action's. */
    public Duration remaining(Color player, Instant at) {
        long length = usedAt(at);
        long toGiveBack = player == sideToMove() ? Math.min(length, bronsteinDelay()) : 0;
        return Duration.ofNanos(Math.max(timeLeft(player, length) - toGiveBack, 0));
    }

    /** Returns the period in which a player's next move falls; nothing for a player without a clock. */
    public Optional<TimePeriod> period(Color player) {
        Allowance allowance = timeControl().allowance(player);
        return allowance.isTimed() ? Optional.of(allowance.period(turn.movesMadeBy(player))) : Optional.empty();
    }

    /** Returns how many moves a player must still make in that period; nothing if it lasts to the end of the game. */
    public OptionalInt movesToGo(Color player) {
        int moves = timeControl().allowance(player).movesToGo(turn.movesMadeBy(player));
        return moves == 0 ? OptionalInt.empty() : OptionalInt.of(moves);
    }

    /** Returns the first instant at which the flag of the side to move is down; nothing while no time is being used. */
    public Optional<Instant> nextFlagFall() {
        long left = longestTurn() + 1 - used;
        return isCounting() && !lastAction.isAfter(Instant.MAX.minusNanos(left))
                ? Optional.of(lastAction.plusNanos(left))
                : Optional.empty();
    }

    /** Tells whether the flag of the side to move is down at an instant. */
    public boolean hasFlagFallen(Instant at) {
        return usedAt(at) > longestTurn();
    }

    /**
     * Returns the clock after the side to move has moved.
     *
     * @throws RefusedActionException if it is paused
     */
    @CheckReturnValue
    public ChessClock press(Instant at) {
        return act("press the clock", at, ChessClock::pressed);
    }

    /**
     * Returns the clock after a move that was timed elsewhere, as by a server or on a score sheet. No time passes: the mover's
     * clock is set to its reading, within 0 and 3,650 days. A time per move starts afresh all the same, and in an hourglass the
     * opponent gains what the mover has lost.
     *
     * @throws RefusedActionException if it is paused
     */
    @CheckReturnValue
    public ChessClock pressShowing(Duration reading) {
        long left = Math.max(Nanos.saturated(reading), 0);
        if (isFlagDown()) {
            return this;
        }
        Color mover = sideToMove();
        ChessClock pressed = pressed();
        if (timeControl().isPerMove(mover)) {
            return pressed;
        }
        long flowed = isHourglassRunning() ? pressed.turn.timeOf(mover) - left : 0;
        return startingOver(turn.next(left, Nanos.clamp(pressed.turn.timeOf(mover.opposite()) + flowed, 0)));
    }

    /** The clock after a move that came before any reading, as from a book. It counts toward its period, but earns no increment. */
    ChessClock pressedUntimed() {
        Color mover = sideToMove();
        long newPeriod = timeControl().allowance(mover).timeOfNewPeriod(turn.movesMadeBy(mover) + 1);
        long time = turn.timeOf(mover) + (timeControl().isPerMove(mover) ? 0 : newPeriod);
        return startingOver(turn.next(Nanos.clamp(time, 0), turn.timeOf(mover.opposite())));
    }

    /**
     * Returns the clock paused. The turn goes on when it is resumed, with what is left of its delay.
     *
     * @throws RefusedActionException if it is paused already
     */
    @CheckReturnValue
    public ChessClock pause(Instant at) {
        return act("pause", at, now -> now.requireRunning("pause").stopped());
    }

    /**
     * Returns the clock running again.
     *
     * @throws RefusedActionException unless it is paused
     */
    @CheckReturnValue
    public ChessClock resume(Instant at) {
        return act("resume", at, now -> {
            Refusals.require(!now.running, "resume", RefusalReason.NOT_PAUSED);
            return new ChessClock(rules, turn, used, at, true);
        });
    }

    /** Returns the clock with time given to a player, or taken if it is negative. It stays within 0 and 3,650 days. */
    @CheckReturnValue
    public ChessClock addTime(Color player, Duration time, Instant at) {
        long change = Nanos.saturated(time);
        Objects.requireNonNull(player, "player");
        return act("add time", at, now -> now.settled().withTimeChanged(player, change));
    }

    /** Returns the clock with the time used so far in an hourglass turn credited to the opponent. */
    private ChessClock settled() {
        return isHourglassRunning()
                ? startingOver(new Turn(
                        sideToMove(), turn.presses(), timeLeft(Color.WHITE, used), timeLeft(Color.BLACK, used)))
                : this;
    }

    private ChessClock withTimeChanged(Color player, long change) {
        long time = Nanos.clamp(turn.timeOf(player) + change, player == sideToMove() ? charged(used) : 0);
        return new ChessClock(rules, turn.withTime(player, time), used, lastAction, running);
    }

    private ChessClock act(String action, Instant at, UnaryOperator<ChessClock> change) {
        ChessClock now = advancedTo(at, action);
        return now.isFlagDown() ? now : change.apply(now);
    }

    /** The clock at the instant of an action, or as it stopped if the flag fell before that. */
    ChessClock advancedTo(Instant at, String action) {
        if (at.isBefore(lastAction)) {
            throw Refusals.of(action + " at " + at + ", before " + lastAction, RefusalReason.EARLIER_INSTANT);
        }
        long usedNow = usedAt(at);
        if (usedNow <= longestTurn()) {
            return new ChessClock(rules, turn, usedNow, at, running);
        }
        return new ChessClock(rules, turn, usedNow, lastAction.plusNanos(usedNow - used), false);
    }

    ChessClock pressed() {
        requireRunning("move");
        Color mover = sideToMove();
        long moversTime = rules.timeAfterMove(mover, turn.movesMadeBy(mover), timeLeft(mover, used));
        return startingOver(turn.next(moversTime, timeLeft(mover.opposite(), used)));
    }

    /** The clock at the beginning of another turn. */
    ChessClock startingOver(Turn other) {
        return new ChessClock(rules, other, 0, lastAction, running);
    }

    ChessClock stopped() {
        return new ChessClock(rules, turn, used, lastAction, false);
    }

    boolean isFlagDown() {
        return used > longestTurn();
    }

    private ChessClock requireRunning(String action) {
        Refusals.require(running, action, RefusalReason.PAUSED);
        return this;
    }

    private boolean isCounting() {
        return running && rules.isTimed(sideToMove(), turn.movesMadeBy(sideToMove()));
    }

    private long usedAt(Instant at) {
        return at.isAfter(lastAction) && isCounting()
                ? Math.min(used + Nanos.between(lastAction, at), longestTurn() + 1)
                : used;
    }

    long longestTurn() {
        return turn.timeOf(sideToMove()) + delay();
    }

    private long delay() {
        return rules.delay(sideToMove(), turn.movesMadeBy(sideToMove()));
    }

    long bronsteinDelay() {
        return rules.bonus(TimeBonus.BRONSTEIN, sideToMove(), turn.movesMadeBy(sideToMove()));
    }

    boolean isHourglassRunning() {
        return timeControl().allowance(sideToMove()).isHourglassAt(turn.movesMadeBy(sideToMove()));
    }

    /** Returns how much of a turn's length is deducted from the clock, once the delay has passed. */
    private long charged(long length) {
        return Math.min(Math.max(length - delay(), 0), turn.timeOf(sideToMove()));
    }

    private long timeLeft(Color player, long length) {
        if (player == sideToMove()) {
            return turn.timeOf(player) - charged(length);
        }
        return Nanos.clamp(turn.timeOf(player) + (isHourglassRunning() ? charged(length) : 0), 0);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ChessClock clock
                && used == clock.used
                && running == clock.running
                && turn.equals(clock.turn)
                && lastAction.equals(clock.lastAction)
                && rules.equals(clock.rules);
    }

    @Override
    public int hashCode() {
        return Objects.hash(turn.presses(), turn.white(), turn.black(), used, lastAction);
    }

    /** Returns the control, and what the clock showed at the last action. */
    @Override
    public String toString() {
        return "ChessClock[" + timeControl() + ", White " + remaining(Color.WHITE, lastAction) + ", Black "
                + remaining(Color.BLACK, lastAction) + ", " + (running ? "running" : "stopped") + " for "
                + sideToMove() + " since " + lastAction + "]";
    }

    private Object writeReplace() {
        return new Stored(PackedClock.pack(this));
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A ChessClock is read only from its packed form");
    }

    /** The serial form. Stored streams depend on this class's name. */
    private static final class Stored extends SerialBytes {
        private static final long serialVersionUID = 1L;

        Stored(byte[] packed) {
            super(packed);
        }

        @Override
        protected Object unpack(byte[] packed) {
            return PackedClock.unpack(packed);
        }
    }

    @JsonValue
    private JsonClock toJson() {
        return JsonClock.of(this);
    }

    @JsonCreator
    private static ChessClock fromJson(JsonClock json) {
        return json.toClock();
    }
}
