package dev.sissa.chess.pgn;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.NotationException;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A date of which any part may be unknown, as in {@code 2024.??.??}. Dates sort by year, month and day, and an unknown
 * part comes first.
 */
public final class PgnDate implements ChessValue, Comparable<PgnDate> {
    static final PgnDate UNKNOWN = new PgnDate(0, 0, 0);

    private static final long serialVersionUID = 1L;
    private static final Comparator<PgnDate> ORDER = Comparator.<PgnDate>comparingInt(date -> date.year)
            .thenComparingInt(date -> date.month)
            .thenComparingInt(date -> date.day);

    // 0 is unknown.
    private final int year;
    private final int month;
    private final int day;

    PgnDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    /**
     * Reads PGN's form, or a date as people type it where only one day can be meant: {@code 2024-3-9}, {@code 2024},
     * {@code 25.12.2024}, {@code 12/25/2024}, {@code 9 March 2024}, {@code Mar 9, 2024}.
     *
     * @throws NotationException if it is no date, or is ambiguous as {@code 03/04/2024} is
     */
    @JsonCreator
    public static PgnDate parse(String text) {
        return DateReader.read(text);
    }

    /**
     * Returns a date that is known in full.
     *
     * @throws IllegalArgumentException unless its year is from 1 to 9999
     */
    public static PgnDate of(LocalDate date) {
        if (date.getYear() < 1 || date.getYear() > 9999) {
            throw new IllegalArgumentException("PGN's years are from 1 to 9999, and cannot hold " + date);
        }
        return new PgnDate(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
    }

    /** Returns the year, if it is known. */
    public OptionalInt year() {
        return known(year);
    }

    /** Returns the month from 1 to 12, if it is known. */
    public OptionalInt month() {
        return known(month);
    }

    /** Returns the day of the month, if it is known. */
    public OptionalInt day() {
        return known(day);
    }

    private static OptionalInt known(int part) {
        return part == 0 ? OptionalInt.empty() : OptionalInt.of(part);
    }

    /** Returns the date, if all three parts are known. */
    public Optional<LocalDate> toLocalDate() {
        return year == 0 || month == 0 || day == 0 ? Optional.empty() : Optional.of(LocalDate.of(year, month, day));
    }

    @Override
    public int compareTo(PgnDate other) {
        return ORDER.compare(this, other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnDate date && compareTo(date) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(year, month, day);
    }

    /** Returns the date as PGN writes it, for the Date tag. */
    @Override
    @JsonValue
    public String toString() {
        return digits(year, 4) + "." + digits(month, 2) + "." + digits(day, 2);
    }

    private static String digits(int part, int width) {
        return part == 0 ? "?".repeat(width) : String.format(Locale.ROOT, "%0" + width + "d", part);
    }
}
