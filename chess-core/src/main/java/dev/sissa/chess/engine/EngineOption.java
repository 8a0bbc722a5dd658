package dev.sissa.chess.engine;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asLong;
import static dev.sissa.chess.packing.WholeNumber.orZero;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A setting that an engine offers.
 *
 * @param name the name, as the engine spells it
 * @param type the kind of value that it takes
 * @param defaultValue the value until it is set; empty for a button
 * @param min the least value of a spin, and 0 for the other types
 * @param max the greatest value of a spin, and 0 for the other types
 * @param choices the values that a combo can have, and none for the other types
 */
@SuppressWarnings("UnusedNestedClass") // only old streams name the private records
public record EngineOption(String name, Type type, String defaultValue, long min, long max, List<String> choices)
        implements ChessValue {
    /** UCI's five kinds of option. */
    public enum Type {
        /** A switch, which is {@code true} or {@code false}. */
        CHECK,
        /** A whole number. */
        SPIN,
        /** One of several texts. */
        COMBO,
        /** Any text, such as a path. */
        STRING,
        /** An action, such as clearing the hash table. */
        BUTTON
    }

    /** Creates an option. */
    public EngineOption {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(type, "type");
        Objects.requireNonNull(defaultValue, "defaultValue");
        choices = List.copyOf(choices);
    }

    static EngineOption of(String name, Type type, String defaultValue) {
        return new EngineOption(name, type, defaultValue, 0, 0, List.of());
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, type.name(), defaultValue, min, max, choices);
    }

    // Release 1.1.0 stored options as these five records, and its streams depend on their names.

    private record Check(String name, boolean defaultValue) implements Serializable {
        private Object readResolve() {
            return of(name, Type.CHECK, String.valueOf(defaultValue));
        }
    }

    private record Spin(String name, long defaultValue, long min, long max) implements Serializable {
        private Object readResolve() {
            return new EngineOption(name, Type.SPIN, String.valueOf(defaultValue), min, max, List.of());
        }
    }

    private record Combo(String name, String defaultValue, List<String> choices) implements Serializable {
        private Object readResolve() {
            return new EngineOption(name, Type.COMBO, defaultValue, 0, 0, choices);
        }
    }

    private record Text(String name, String defaultValue) implements Serializable {
        private Object readResolve() {
            return of(name, Type.STRING, defaultValue);
        }
    }

    private record Button(String name) implements Serializable {
        private Object readResolve() {
            return of(name, Type.BUTTON, "");
        }
    }

    @JsonValue
    private Json toJson() {
        return new Json(name, type, defaultValue, WholeNumber.of(min), WholeNumber.of(max), choices);
    }

    @JsonCreator
    private static EngineOption fromJson(Json json) {
        return new EngineOption(
                orEmpty(json.name()),
                required(json.type(), "type"),
                orEmpty(json.defaultValue()),
                asLong(orZero(json.min()), "min"),
                asLong(orZero(json.max()), "max"),
                orEmpty(json.choices(), "choices"));
    }

    @JsonForm
    private record Json(
            @Nullable String name,
            Type type,
            @Nullable String defaultValue,
            @Nullable WholeNumber min,
            @Nullable WholeNumber max,
            @Nullable List<String> choices) {}
}
