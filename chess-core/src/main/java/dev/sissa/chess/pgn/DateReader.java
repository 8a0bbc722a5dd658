package dev.sissa.chess.pgn;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
import java.time.Month;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a date. It tries each order in which people write the parts, and takes the date only if they all agree. */
final class DateReader {
    private static final int LONGEST = 40;
    private static final int NO_SUCH_PART = -1;
    private static final int A_LEAP_YEAR = 2000;
    private static final int SHORTEST_MONTH_NAME = 3;

    private static final Pattern USUAL = Pattern.compile("(\\d{4})\\.(?:(\\d\\d)|\\?\\?)\\.(?:(\\d\\d)|\\?\\?)");
    private static final Pattern SEPARATOR = Pattern.compile("[-./," + Blanks.CLASS + "]+");
    private static final Pattern YEAR = Pattern.compile("[\\d?]{4}");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,4})(?:st|nd|rd|th)?");
    private static final Pattern UNKNOWN_PART = Pattern.compile("\\d{0,3}\\?{1,4}");
    private static final Pattern JOINED = Pattern.compile("^(1[4-9]\\d\\d|20\\d\\d)(\\d\\d)(\\d\\d)$");

    private DateReader() {}

    static PgnDate read(String text) {
        // Nearly every tag is in PGN's own form, which has one reading.
        Matcher usual = USUAL.matcher(text);
        PgnDate only = usual.matches() ? date(number(usual, 1), number(usual, 2), number(usual, 3)) : null;
        if (only != null) {
            return only;
        }
        List<PgnDate> dates = text.length() > LONGEST
                ? List.of()
                : readings(parts(text)).filter(Objects::nonNull).distinct().toList();
        if (dates.size() == 1) {
            return dates.get(0);
        }
        String problem = dates.isEmpty()
                ? "expected a day of the calendar, such as 2024.03.09 or 2024.??.??"
                : "it can mean " + dates.get(0) + " or " + dates.get(1) + "; write the year first";
        throw new NotationException("date", problem, text, 0);
    }

    private static List<String> parts(String text) {
        String plain = Dashes.plain(Blanks.strip(text)).toLowerCase(Locale.ROOT);
        return SEPARATOR
                .splitAsStream(JOINED.matcher(plain).replaceFirst("$1.$2.$3"))
                .toList();
    }

    private static Stream<@Nullable PgnDate> readings(List<String> parts) {
        if (parts.isEmpty() || parts.size() > 3) {
            return Stream.empty();
        }
        String first = parts.get(0);
        String second = parts.size() > 1 ? parts.get(1) : "?";
        String third = parts.size() > 2 ? parts.get(2) : "?";
        if (YEAR.matcher(first).matches()) {
            return Stream.<@Nullable PgnDate>of(date(first, second, third));
        }
        return parts.size() == 3
                ? Stream.<@Nullable PgnDate>of(date(third, second, first), date(third, first, second))
                : Stream.<@Nullable PgnDate>of(date(second, first, "?"));
    }

    private static @Nullable PgnDate date(String yearText, String monthText, String dayText) {
        int year = YEAR.matcher(yearText).matches() ? number(yearText) : NO_SUCH_PART;
        return date(year, month(monthText), number(dayText));
    }

    private static @Nullable PgnDate date(int year, int month, int day) {
        if (year < 0 || month < 0 || month > 12 || day < 0) {
            return null;
        }
        int longest =
                YearMonth.of(year == 0 ? A_LEAP_YEAR : year, Math.max(month, 1)).lengthOfMonth();
        return day > longest ? null : new PgnDate(year, month, day);
    }

    private static int month(String text) {
        for (Month month : Month.values()) {
            if (text.length() >= SHORTEST_MONTH_NAME
                    && month.name().toLowerCase(Locale.ROOT).startsWith(text)) {
                return month.getValue();
            }
        }
        return number(text);
    }

    /** A part that is unknown, in whole or in its last digits, is 0. */
    private static int number(String text) {
        Matcher number = NUMBER.matcher(text);
        if (number.matches()) {
            return Integer.parseInt(number.group(1));
        }
        return UNKNOWN_PART.matcher(text).matches() ? 0 : NO_SUCH_PART;
    }

    private static int number(Matcher usual, int group) {
        return usual.start(group) < 0 ? 0 : Integer.parseInt(usual.group(group));
    }
}
