package dev.sissa.chess.packing;

import org.jspecify.annotations.Nullable;

/**
 * Checks the fields that Jackson has read. The JSON forms are stored formats, which docs/formats.md describes, so the
 * names of their records' components never change. Jackson's annotations must have no elements here: javac would warn
 * about each one in a project without Jackson.
 */
public final class JsonFields {
    private JsonFields() {}

    /** Returns the value of a field, which Jackson leaves null if the JSON lacks it. */
    public static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new IllegalArgumentException("The JSON needs a value for \"" + name + "\"");
        }
        return value;
    }

    /** Refuses a field that may be left out, but that contradicts the rest, so that no edit is dropped in silence. */
    public static void requireAgreement(@Nullable Object given, @Nullable Object actual, String name) {
        if (given != null && !given.equals(actual)) {
            throw new IllegalArgumentException("The JSON's \"" + name + "\" contradicts its other fields");
        }
    }
}
