package dev.sissa.chess.engine;

import dev.sissa.chess.ChessValue;
import java.util.List;

/** A setting that an engine offers, of one of UCI's five kinds. */
public sealed interface EngineOption extends ChessValue {
    /** Returns the name, as the engine spells it. */
    String name();

    /**
     * A switch.
     *
     * @param name the name
     * @param defaultValue the value until it is set
     */
    record Check(String name, boolean defaultValue) implements EngineOption {}

    /**
     * A whole number.
     *
     * @param name the name
     * @param defaultValue the value until it is set
     * @param min the least value
     * @param max the greatest value
     */
    record Spin(String name, long defaultValue, long min, long max) implements EngineOption {}

    /**
     * One of several texts.
     *
     * @param name the name
     * @param defaultValue the value until it is set
     * @param choices the values that it can have
     */
    record Combo(String name, String defaultValue, List<String> choices) implements EngineOption {
        /** Creates the option. */
        public Combo {
            choices = List.copyOf(choices);
        }
    }

    /**
     * Any text, such as a path.
     *
     * @param name the name
     * @param defaultValue the value until it is set
     */
    record Text(String name, String defaultValue) implements EngineOption {}

    /**
     * An action, such as clearing the hash table.
     *
     * @param name the name
     */
    record Button(String name) implements EngineOption {}
}
