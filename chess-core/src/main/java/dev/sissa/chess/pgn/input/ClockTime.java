package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Blanks;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The argument of {@code %clk} and {@code %emt}: hours, minutes and seconds, of which the first two may be left out. */
public final class ClockTime {
    public static final int USUAL_LENGTH = "[%clk h:mm:ss]".length();

    private static final Duration TOO_LONG = Duration.ofHours(1_000_000_000);
    private static final String USUAL_OPENER = "[%clk ";
    private static final int MOST_FIELDS = 3;
    private static final int MOST_DIGITS = 9;
    private static final int NANOS_PER_TENTH = 100_000_000;

    private ClockTime() {}

    /** The time in a part of a text, or null. A blank may stand anywhere but within a number, since lines break there. */
    public static @Nullable Duration parse(String text, int from, int to) {
        long seconds = 0;
        int next = from;
        for (int field = 1; field <= MOST_FIELDS; field++) {
            int start = skipBlanks(text, next, to);
            int value = 0;
            for (next = start; next < to && WordLexer.isDigit(text.charAt(next)); next++) {
                value = 10 * value + text.charAt(next) - '0';
            }
            if (next == start || next - start > MOST_DIGITS) {
                return null;
            }
            seconds = 60 * seconds + value;
            next = skipBlanks(text, next, to);
            if (next == to) {
                return Duration.ofSeconds(seconds);
            }
            char separator = text.charAt(next++);
            if (separator != ':') {
                return separator == '.' ? withFraction(seconds, text, skipBlanks(text, next, to), to) : null;
            }
        }
        return null;
    }

    /** The seconds if a part of a text is {@code [%clk h:mm:ss]}, which is how servers spell it; or else a negative number. */
    public static int usualSeconds(String text, int start, int end) {
        int time = start + USUAL_OPENER.length();
        if (end - start != USUAL_LENGTH
                || end > text.length()
                || !text.startsWith(USUAL_OPENER, start)
                || text.charAt(time + 1) != ':'
                || text.charAt(time + 4) != ':'
                || text.charAt(end - 1) != ']') {
            return -1;
        }
        return 3600 * digit(text, time, 9)
                + 600 * digit(text, time + 2, 5)
                + 60 * digit(text, time + 3, 9)
                + 10 * digit(text, time + 5, 5)
                + digit(text, time + 6, 9);
    }

    /** Any other character than a digit up to the greatest gives a number that makes the whole time negative. */
    private static int digit(String text, int index, int greatest) {
        int digit = text.charAt(index) - '0';
        return digit >= 0 && digit <= greatest ? digit : -100_000;
    }

    /** Digits beyond the nanoseconds are dropped. */
    private static @Nullable Duration withFraction(long seconds, String text, int from, int to) {
        int nanos = 0;
        int next = from;
        for (int unit = NANOS_PER_TENTH; next < to && WordLexer.isDigit(text.charAt(next)); unit /= 10) {
            nanos += unit * (text.charAt(next++) - '0');
        }
        return next > from && skipBlanks(text, next, to) == to ? Duration.ofSeconds(seconds, nanos) : null;
    }

    private static int skipBlanks(String text, int from, int to) {
        int next = from;
        while (next < to && Blanks.isBlank(text.charAt(next))) {
            next++;
        }
        return next;
    }

    public static String format(Duration time) {
        if (time.isNegative() || time.compareTo(TOO_LONG) >= 0) {
            throw new IllegalArgumentException("PGN cannot carry the time " + time);
        }
        String fraction = BigDecimal.valueOf(time.toNanosPart(), MOST_DIGITS)
                .stripTrailingZeros()
                .toPlainString()
                .substring(1);
        return String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                + fraction;
    }
}
