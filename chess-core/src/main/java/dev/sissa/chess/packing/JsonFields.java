package dev.sissa.chess.packing;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Checks the fields of a {@link JsonForm} that Jackson has read. A field that the JSON lacks is null. */
public final class JsonFields {
    /** Jackson 2 reads no longer string by default. */
    private static final int LONGEST_TEXT = 20_000_000;

    private JsonFields() {}

    public static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new IllegalArgumentException("The JSON needs a value for \"" + name + "\"");
        }
        return value;
    }

    /** Reads a list, which a mapper may have left out because it was empty. */
    public static <T> List<T> orEmpty(@Nullable List<T> list, String name) {
        if (list == null) {
            return List.of();
        }
        if (list.stream().anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("The JSON's \"" + name + "\" cannot hold null");
        }
        return List.copyOf(list);
    }

    /** Reads a text, which a mapper may have left out because it was empty. */
    public static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }

    /** Refuses a field that may be left out, but that contradicts the rest, so that no edit is dropped in silence. */
    public static void requireAgreement(@Nullable Object given, @Nullable Object actual, String name) {
        if (given != null && !given.equals(actual)) {
            throw new IllegalArgumentException("The JSON's \"" + name + "\" contradicts its other fields");
        }
    }

    /**
     * Makes a field in which {@code null} says that there is no such thing. Jackson reads that as an empty reference,
     * which differs from a field that was left out. It does so in a class, but not reliably in a record.
     */
    public static <T> @Nullable AtomicReference<T> stated(Optional<T> value) {
        return value.map(AtomicReference::new).orElse(null);
    }

    /** Refuses a {@link #stated} field that contradicts the rest. */
    public static <T> void requireAsStated(@Nullable AtomicReference<T> given, Optional<T> actual, String name) {
        requireAgreement(given == null ? null : Optional.ofNullable(given.get()), actual, name);
    }

    /** Refuses to write a game's text if Jackson would not read it back. */
    public static String readable(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new IllegalStateException("The game has " + text.length() + " characters, but Jackson reads at most "
                    + LONGEST_TEXT + " in a string; store it as PGN");
        }
        return text;
    }
}
