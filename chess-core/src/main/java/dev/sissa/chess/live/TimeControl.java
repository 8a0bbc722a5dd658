package dev.sissa.chess.live;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.packing.SerialBytes;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How much time the players get. Time saved in one period carries into the next, and the last period repeats. A
 * control with an increment and no base time starts with that increment or 3 seconds, whichever is more.
 *
 * <pre>{@code
 * TimeControl blitz = TimeControl.of(Duration.ofMinutes(3), Duration.ofSeconds(2));
 * System.out.println(blitz + " " + blitz.pace().orElseThrow());                    // => 180+2 BLITZ
 * System.out.println(TimeControl.parse("40/5400+30:1800+30").pace().orElseThrow()); // => STANDARD
 * }</pre>
 */
@SuppressWarnings("serial") // no field is written: the text takes the place of the whole
public final class TimeControl implements ChessValue {

    static final String HALF_AN_HOURGLASS = "an hourglass needs both players";

    private static final long serialVersionUID = 1L;
    private static final int MOVES_THAT_SET_THE_PACE = 60;
    private static final int MOVES_THAT_LICHESS_EXPECTS = 40;
    private static final Duration LONGEST_BLITZ = Duration.ofMinutes(10);
    private static final Duration SHORTEST_STANDARD = Duration.ofMinutes(60);
    private static final Pattern DECODED_PLUS = Pattern.compile("(?<=\\d) (?=\\d)");
    private static final Pattern EMPTY_BONUS = Pattern.compile("\\+0[db]?(?![.\\d])");

    private final Allowance white;
    private final Allowance black;

    TimeControl(Allowance white, Allowance black) {
        this.white = white;
        this.black = black;
    }

    /**
     * Reads the value of PGN's TimeControl tag, whose times are seconds: {@code 300}, {@code 180+2},
     * {@code 40/5400+30:1800+30}, an hourglass {@code *60}, time per move {@code 1/86400}, {@code -} or {@code ?}. It also
     * reads a delay as {@code 300+5d} or {@code 300d5}, Bronstein's with {@code b}, odds as {@code 300 vs 240},
     * Lichess's {@code 3 days per move}, and cutechess's {@code 5/move} and {@code inf}.
     *
     * @throws NotationException for any other form, such as {@code 5|0} or {@code G/90}
     */
    @JsonCreator
    public static TimeControl parse(String text) {
        return TimeControlText.parse(text);
    }

    /**
     * As {@link #parse}, under the name by which Spring and JAX-RS bind a request's parameter. A URL's query turns the plus
     * of {@code 180+2} into a space, so a space between digits is read as a plus.
     */
    public static TimeControl valueOf(String text) {
        return parse(DECODED_PLUS.matcher(text).replaceAll("+"));
    }

    /** Returns the control of a game without a clock. */
    public static TimeControl none() {
        return new TimeControl(Allowance.NO_CLOCK, Allowance.NO_CLOCK);
    }

    /** Returns the control of a game whose record does not give one. No clock runs under it. */
    public static TimeControl unknown() {
        return new TimeControl(Allowance.UNKNOWN, Allowance.UNKNOWN);
    }

    /** Returns one time for the whole game, and an increment for each move. With an increment of zero it is sudden death. */
    public static TimeControl of(Duration time, Duration increment) {
        return of(
                List.of(new TimePeriod(0, time, increment.isZero() ? TimeBonus.NONE : TimeBonus.INCREMENT, increment)));
    }

    /**
     * Returns the control of these periods. A lone period of one move without a bonus is {@linkplain #perMove time per move}.
     *
     * @throws IllegalArgumentException unless there are 1 to 20, the first gives time, and each but the last has moves
     */
    public static TimeControl of(List<TimePeriod> periods) {
        return forBoth(Allowance.Kind.PERIODS, periods);
    }

    private static TimeControl forBoth(Allowance.Kind kind, List<TimePeriod> periods) {
        String problem = Allowance.problemWith(periods);
        if (problem != null) {
            throw new IllegalArgumentException("Cannot make the time control: " + problem);
        }
        Allowance each = new Allowance(kind, List.copyOf(periods));
        return new TimeControl(each, each);
    }

    /** Returns a time for each move, of which nothing is saved. */
    public static TimeControl perMove(Duration time) {
        return of(List.of(new TimePeriod(1, time, TimeBonus.NONE, Duration.ZERO)));
    }

    /** Returns the control in which each player starts with this time, and gains what the other uses. */
    public static TimeControl hourglass(Duration time) {
        return forBoth(Allowance.Kind.HOURGLASS, List.of(new TimePeriod(0, time, TimeBonus.NONE, Duration.ZERO)));
    }

    /**
     * Returns time odds: White's time from one control, and Black's from another.
     *
     * @throws IllegalArgumentException if only one is an hourglass
     */
    public static TimeControl odds(TimeControl white, TimeControl black) {
        if (white.white.isHourglass() != black.black.isHourglass()) {
            throw new IllegalArgumentException("Cannot give these odds: " + HALF_AN_HOURGLASS);
        }
        return new TimeControl(white.white, black.black);
    }

    /** Returns the control in which both players get what this player gets here. Without odds it equals this one. */
    @CheckReturnValue
    public TimeControl forPlayer(Color player) {
        return new TimeControl(allowance(player), allowance(player));
    }

    /** Returns a player's periods; none if that player has no clock. */
    public List<TimePeriod> periods(Color player) {
        return allowance(player).periods();
    }

    /** Tells whether this is an {@link #hourglass}, or ends in one as {@code 40/7200:*180} does. */
    public boolean isHourglass() {
        return white.isHourglass();
    }

    /** Tells whether a player has a {@linkplain #perMove time for each move}, of which nothing is saved. */
    public boolean isPerMove(Color player) {
        return allowance(player).isPerMove();
    }

    /** Returns the pace by the FIDE Laws, which at odds is the slower player's; nothing without a clock. A delay counts as an increment. */
    public Optional<Pace> pace() {
        return Stream.of(white, black)
                .filter(Allowance::isTimed)
                .map(allowance -> allowance.timeFor(MOVES_THAT_SET_THE_PACE))
                .max(Comparator.naturalOrder())
                .map(TimeControl::paceOf);
    }

    /**
     * Returns the speed as Lichess's API names it, by the base time and 40 increments: {@code ultraBullet} below 30 seconds,
     * {@code bullet} below 3 minutes, {@code blitz} below 8, {@code rapid} below 25, {@code classical} below 6 hours, and else
     * {@code correspondence}, which also takes days per move and a control under which no clock runs. At odds it is the slower
     * player's. A delay counts as an increment, and each period that begins within 40 moves adds its time.
     */
    public String lichessSpeed() {
        long seconds = Math.max(lichessSeconds(white), lichessSeconds(black));
        if (seconds < 480) {
            return seconds < 30 ? "ultraBullet" : seconds < 180 ? "bullet" : "blitz";
        }
        return seconds < 1500 ? "rapid" : seconds < 21_600 ? "classical" : "correspondence";
    }

    private static long lichessSeconds(Allowance allowance) {
        return allowance.timeFor(MOVES_THAT_LICHESS_EXPECTS).toSeconds();
    }

    private static Pace paceOf(Duration time) {
        if (time.compareTo(LONGEST_BLITZ) <= 0) {
            return Pace.BLITZ;
        }
        return time.compareTo(SHORTEST_STANDARD) < 0 ? Pace.RAPID : Pace.STANDARD;
    }

    Allowance allowance(Color player) {
        return player.equals(Color.WHITE) ? white : black;
    }

    /** Tells whether two controls give the same time. So {@code 300+0} equals {@code 300}, though each keeps its spelling. */
    @Override
    public boolean equals(Object other) {
        return other instanceof TimeControl control && meaning().equals(control.meaning());
    }

    @Override
    public int hashCode() {
        return meaning().hashCode();
    }

    private List<String> meaning() {
        return Stream.of(white, black)
                .map(each ->
                        EMPTY_BONUS.matcher(TimeControlText.format(each, each)).replaceAll(""))
                .toList();
    }

    /** Returns the text that {@link #parse} reads. */
    @Override
    @JsonValue
    public String toString() {
        return TimeControlText.format(white, black);
    }

    private Object writeReplace() {
        return new Stored(toString().getBytes(StandardCharsets.UTF_8));
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A TimeControl is read only from its text");
    }

    /** The serial form. Stored streams depend on this class's name. */
    private static final class Stored extends SerialBytes {
        private static final long serialVersionUID = 1L;

        Stored(byte[] text) {
            super(text);
        }

        @Override
        protected Object unpack(byte[] text) {
            return parse(new String(text, StandardCharsets.UTF_8));
        }
    }
}
