package dev.sissa.chess.live;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes the value of PGN's TimeControl tag. Stored clocks hold this text, so no spelling may change. */
final class TimeControlText {
    static final int LONGEST = 2000;

    private static final String ODDS = "vs";
    private static final String GAP = "[" + Blanks.CLASS + "]*+";
    private static final String SECONDS = "\\d++(?:\\.\\d++)?|\\.\\d++";
    private static final Pattern PERIOD = Pattern.compile(
            String.join(
                    GAP,
                    "",
                    "(?:(?<hourglass>\\*)|(?<moves>\\d++)" + GAP + "/)?",
                    "(?<time>" + SECONDS + ")",
                    "(?:(?<sign>[+db])",
                    "(?<bonus>" + SECONDS + ")",
                    "(?<suffix>[db])?)?",
                    ""),
            Pattern.CASE_INSENSITIVE);
    /** Lichess writes {@code 3 days per move}, and cutechess {@code 5/move} for five seconds. */
    private static final Pattern PER_MOVE = Pattern.compile(
            String.join(GAP, "", "(?<time>" + SECONDS + ")", "(?:(?<days>days?)", "per|/)", "move", ""),
            Pattern.CASE_INSENSITIVE);

    private static final String EXPECTED = "expected seconds, as in 300, 300+2 or 40/5400:1800; "
            + "forms that count in minutes or are prose cannot be told apart safely";
    private static final int DIGITS_OF_NANOS = 9;
    private static final int DIGITS_WITHIN_THE_LIMIT = 8;
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final String text;

    private TimeControlText(String text) {
        this.text = text;
    }

    static TimeControl parse(String text) {
        int plus = text.indexOf('+');
        long time = wholeSeconds(text, 0, plus < 0 ? text.length() : plus);
        long increment = plus < 0 ? 0 : wholeSeconds(text, plus + 1, text.length());
        if (time <= 0 || increment < 0) {
            return parseAnyForm(text);
        }
        // Nearly every game of a server has this form, which takes a tenth of the time without the patterns.
        TimeBonus bonus = plus < 0 ? TimeBonus.NONE : TimeBonus.INCREMENT;
        TimePeriod period = new TimePeriod(0, Duration.ofSeconds(time), bonus, Duration.ofSeconds(increment));
        Allowance each = new Allowance(Allowance.Kind.PERIODS, List.of(period));
        return new TimeControl(each, each);
    }

    /** The number in a part of the text, or -1 unless that is a few digits. */
    private static long wholeSeconds(String text, int start, int end) {
        long seconds = end > start && end - start <= DIGITS_WITHIN_THE_LIMIT ? 0 : -1;
        for (int i = start; i < end && seconds >= 0; i++) {
            char c = text.charAt(i);
            seconds = c >= '0' && c <= '9' ? 10 * seconds + c - '0' : -1;
        }
        return seconds;
    }

    private static TimeControl parseAnyForm(String text) {
        TimeControlText reader = new TimeControlText(text);
        if (text.length() > LONGEST) {
            throw reader.error("it is longer than " + LONGEST + " characters", LONGEST);
        }
        int odds = text.indexOf(ODDS);
        Allowance white = reader.allowance(0, odds < 0 ? text.length() : odds);
        Allowance black = odds < 0 ? white : reader.allowance(odds + ODDS.length(), text.length());
        if (white.isHourglass() != black.isHourglass()) {
            throw reader.error(TimeControl.HALF_AN_HOURGLASS, odds);
        }
        return new TimeControl(white, black);
    }

    private Allowance allowance(int start, int end) {
        String word = Dashes.plain(Blanks.strip(text.substring(start, end)));
        if (word.equals("-") || word.equalsIgnoreCase("inf")) {
            return Allowance.NO_CLOCK;
        }
        if (word.equals("?")) {
            return Allowance.UNKNOWN;
        }
        Matcher perMove = PER_MOVE.matcher(text).region(start, end);
        List<TimePeriod> periods = perMove.matches() ? List.of(timePerMove(perMove)) : periods(start, end);
        String problem = Allowance.problemWith(periods);
        if (problem != null) {
            throw error(problem, start);
        }
        return new Allowance(word.contains("*") ? Allowance.Kind.HOURGLASS : Allowance.Kind.PERIODS, periods);
    }

    private TimePeriod timePerMove(Matcher form) {
        Duration unit = form.group("days") == null ? SECOND : Duration.ofDays(1);
        return new TimePeriod(1, time(form, "time", unit), TimeBonus.NONE, Duration.ZERO);
    }

    private List<TimePeriod> periods(int start, int end) {
        List<TimePeriod> periods = new ArrayList<>();
        Matcher form = PERIOD.matcher(text);
        for (int next = start; next <= end; next = form.end() + 1) {
            if (!form.region(next, end).lookingAt()) {
                throw error(EXPECTED, Blanks.skip(text, next));
            }
            if (form.end() < end && text.charAt(form.end()) != ':') {
                throw error(EXPECTED, form.end());
            }
            if (form.group("hourglass") != null && (form.end() < end || form.group("sign") != null)) {
                throw error("an hourglass is the last period, and has no bonus", form.start("hourglass"));
            }
            periods.add(period(form));
        }
        return List.copyOf(periods);
    }

    private TimePeriod period(Matcher form) {
        TimeBonus bonus = bonus(form);
        return new TimePeriod(
                form.group("moves") == null ? 0 : moves(form),
                time(form, "time", SECOND),
                bonus,
                bonus == TimeBonus.NONE ? Duration.ZERO : time(form, "bonus", SECOND));
    }

    private int moves(Matcher form) {
        BigInteger moves = new BigInteger(form.group("moves"));
        if (moves.signum() == 0 || moves.bitLength() >= Integer.SIZE) {
            throw error("a period has from 1 to " + Integer.MAX_VALUE + " moves", form.start("moves"));
        }
        return moves.intValue();
    }

    private TimeBonus bonus(Matcher form) {
        String marks = Objects.toString(form.group("sign"), "") + Objects.toString(form.group("suffix"), "");
        return switch (marks.toLowerCase(Locale.ROOT)) {
            case "" -> TimeBonus.NONE;
            case "+" -> TimeBonus.INCREMENT;
            case "+d", "d" -> TimeBonus.DELAY;
            case "+b", "b" -> TimeBonus.BRONSTEIN;
            default -> throw error("a period has one kind of delay", form.start("suffix"));
        };
    }

    private Duration time(Matcher form, String group, Duration unit) {
        BigDecimal nanos = new BigDecimal(form.group(group)).multiply(BigDecimal.valueOf(unit.toNanos()));
        if (nanos.compareTo(BigDecimal.valueOf(Nanos.LONGEST)) > 0) {
            throw error(Nanos.LIMIT, form.start(group));
        }
        if (nanos.stripTrailingZeros().scale() > 0) {
            throw error("a clock counts whole nanoseconds", form.start(group));
        }
        return Duration.ofNanos(nanos.longValue());
    }

    private NotationException error(String problem, int index) {
        return new NotationException("time control", problem, text, index);
    }

    static String format(Allowance white, Allowance black) {
        return white.equals(black) ? format(white) : format(white) + " " + ODDS + " " + format(black);
    }

    private static String format(Allowance allowance) {
        String periods =
                allowance.periods().stream().map(TimeControlText::format).collect(Collectors.joining(":"));
        return switch (allowance.kind()) {
            case NO_CLOCK -> "-";
            case UNKNOWN -> "?";
            case HOURGLASS ->
                new StringBuilder(periods)
                        .insert(periods.lastIndexOf(':') + 1, '*')
                        .toString();
            case PERIODS -> periods;
        };
    }

    private static String format(TimePeriod period) {
        String base = (period.moves() == 0 ? "" : period.moves() + "/") + format(period.time());
        String withBonus = base + "+" + format(period.bonusTime());
        return switch (period.bonus()) {
            case NONE -> base;
            case INCREMENT -> withBonus;
            case DELAY -> withBonus + "d";
            case BRONSTEIN -> withBonus + "b";
        };
    }

    private static String format(Duration time) {
        return BigDecimal.valueOf(time.toNanos(), DIGITS_OF_NANOS)
                .stripTrailingZeros()
                .toPlainString();
    }
}
