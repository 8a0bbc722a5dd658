package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Blanks;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The argument of {@code %clk} and {@code %emt}: hours, minutes and seconds, of which the first two may be left out. */
public final class ClockTime {
    private static final Duration TOO_LONG = Duration.ofHours(1_000_000_000);
    private static final int MOST_FIELDS = 3;
    private static final int MOST_DIGITS = 9;

    private ClockTime() {}

    /** The time, or null. A space may stand anywhere but within a number, since programs break their lines there. */
    public static @Nullable Duration parse(String text) {
        long seconds = 0;
        int start = 0;
        for (int field = 1; field <= MOST_FIELDS; field++) {
            start = Blanks.skip(text, start);
            int end = endOfDigits(text, start);
            if (end == start || end - start > MOST_DIGITS) {
                return null;
            }
            seconds = 60 * seconds + Integer.parseInt(text.substring(start, end));
            start = Blanks.skip(text, end);
            if (!text.startsWith(":", start)) {
                return withFraction(seconds, text, start);
            }
            start++;
        }
        return null;
    }

    private static @Nullable Duration withFraction(long seconds, String text, int start) {
        if (start == text.length()) {
            return Duration.ofSeconds(seconds);
        }
        int first = Blanks.skip(text, start + 1);
        if (text.charAt(start) != '.' || first == text.length() || endOfDigits(text, first) < text.length()) {
            return null;
        }
        String nanos = (text.substring(first) + "0".repeat(MOST_DIGITS)).substring(0, MOST_DIGITS);
        return Duration.ofSeconds(seconds, Integer.parseInt(nanos));
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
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
