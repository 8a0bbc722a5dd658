package dev.sissa.chess.engine;

import dev.sissa.chess.text.Blanks;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What an engine says of itself in answer to {@code uci}. */
final class Introduction {
    private static final int MOST_OPTIONS = 2000;

    String name;
    String author = "";

    /** By their names in lower case, since UCI ignores case. */
    private final Map<String, EngineOption> options = new LinkedHashMap<>();

    private final Set<EngineOption> spelledEmpty = new HashSet<>();

    Introduction(String program) {
        name = program;
    }

    /** Takes a line, and gives this once it was the last. */
    Optional<Introduction> read(String text) {
        String line = Words.SPACES.matcher(text).replaceAll(" ");
        if (line.startsWith("id name ")) {
            name = line.substring("id name ".length());
        } else if (line.startsWith("id author ")) {
            author = line.substring("id author ".length());
        } else if (options.size() + spelledEmpty.size() < MOST_OPTIONS) {
            OptionText.parse(line).ifPresent(option -> add(option, line));
        }
        return line.equals("uciok") ? Optional.of(this) : Optional.empty();
    }

    private void add(EngineOption option, String line) {
        options.put(key(option.name()), option);
        if (line.endsWith(OptionText.EMPTY)) {
            spelledEmpty.add(option);
        }
    }

    /** Only where the engine itself wrote {@code <empty>} is it sure to read that as no text. */
    String spellingOfEmpty(EngineOption option) {
        return spelledEmpty.contains(option) ? OptionText.EMPTY : "";
    }

    List<EngineOption> options() {
        return List.copyOf(options.values());
    }

    Optional<EngineOption> option(String optionName) {
        return Optional.ofNullable(options.get(key(optionName)));
    }

    private static String key(String optionName) {
        return Blanks.strip(optionName).toLowerCase(Locale.ROOT);
    }
}
