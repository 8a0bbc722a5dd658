package dev.sissa.chess.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The values of an engine's options: those that the user chose, and those that a search has put in their place. */
final class Settings {
    private final Introduction introduction;
    private final EngineProcess process;
    private final Consumer<String> send;
    private final Map<EngineOption, String> chosen = new HashMap<>();
    private final Map<EngineOption, String> current = new HashMap<>();

    Settings(Introduction introduction, EngineProcess process, Consumer<String> send) {
        this.introduction = introduction;
        this.process = process;
        this.send = send;
    }

    void choose(EngineOption option, String value) {
        String checked = OptionText.checked(option, value);
        set(option, checked);
        chosen.put(option, checked);
    }

    /**
     * Gives an option the value that a search cannot do without. If it needs none, the option goes back to the user's
     * choice or to its default.
     *
     * @param lack what an engine without the option cannot do
     * @return whether the value changed
     */
    boolean require(String name, @Nullable String needed, String lack) {
        EngineOption option = introduction.option(name).orElse(null);
        if (option == null) {
            if (needed != null) {
                throw process.unsupported(lack + ": it has no option " + name);
            }
            return false;
        }
        return change(
                option,
                needed == null
                        ? chosen.getOrDefault(option, option.defaultValue())
                        : OptionText.checked(option, needed));
    }

    /**
     * Gives an option a value if that suits the search, and else its default. It leaves alone an option that is missing,
     * cannot have the value, or was set by the user.
     */
    void prefer(String name, boolean suits, String value) {
        introduction
                .option(name)
                .filter(option -> OptionText.offers(option, value) && !chosen.containsKey(option))
                .ifPresent(option -> change(option, suits ? OptionText.checked(option, value) : option.defaultValue()));
    }

    boolean isOn(String name) {
        return introduction.option(name).map(this::valueOf).equals(Optional.of("true"));
    }

    private String valueOf(EngineOption option) {
        return current.getOrDefault(option, option.defaultValue());
    }

    private boolean change(EngineOption option, String value) {
        boolean differs = !value.equals(valueOf(option));
        if (differs) {
            set(option, value);
        }
        return differs;
    }

    private void set(EngineOption option, String value) {
        String text = value.isEmpty() ? introduction.spellingOfEmpty(option) : value;
        send.accept("setoption name " + option.name() + " value " + text);
        current.put(option, value);
    }
}
