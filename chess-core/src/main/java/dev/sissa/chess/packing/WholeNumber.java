package dev.sissa.chess.packing;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole number in a JSON form. In an {@code Integer} or a {@code Long}, Jackson would cut off a fraction in silence. */
@JsonForm
public final class WholeNumber {
    /** No long needs more characters, and parsing millions of digits would take minutes. */
    private static final int LONGEST = 40;

    /** A number of any kind, or whatever else stood in the JSON. It is checked when the field's name is known. */
    private final Object written;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    private WholeNumber(Object written) {
        this.written = written;
    }

    public static WholeNumber of(long value) {
        return new WholeNumber(value);
    }

    public static List<WholeNumber> listOf(List<Integer> values) {
        return values.stream().map(WholeNumber::of).toList();
    }

    /** Reads a field that must be there. */
    public static long asLong(@Nullable WholeNumber field, String name) {
        Object written = JsonFields.required(field, name).written;
        if (written instanceof Integer || written instanceof Long) {
            return ((Number) written).longValue();
        }
        String text = written.toString();
        try {
            return new BigDecimal(text.length() > LONGEST ? "" : text).longValueExact();
        } catch (NumberFormatException | ArithmeticException notWhole) {
            throw new IllegalArgumentException("The JSON's \"" + name + "\" must be a whole number", notWhole);
        }
    }

    public static int asInt(@Nullable WholeNumber field, String name) {
        long value = asLong(field, name);
        if (value != (int) value) {
            throw new IllegalArgumentException("The JSON's \"" + name + "\" is out of range: " + value);
        }
        return (int) value;
    }

    public static List<Integer> asInts(@Nullable List<WholeNumber> field, String name) {
        return JsonFields.orEmpty(field, name).stream()
                .map(each -> asInt(each, name))
                .toList();
    }

    /** For the fields that 2.0.0 left out at zero, if the mapper's inclusion was {@code NON_DEFAULT}. */
    public static WholeNumber orZero(@Nullable WholeNumber field) {
        return field == null ? of(0) : field;
    }

    @JsonValue
    private long toJson() {
        return asLong(this, "number");
    }
}
