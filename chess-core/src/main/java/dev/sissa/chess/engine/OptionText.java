package dev.sissa.chess.engine;

import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.OneLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines in which an engine offers its options, and checks the values that are sent back. */
final class OptionText {
    /** UCI's spelling of an empty text, which some engines take for the name of a file. */
    static final String EMPTY = "<empty>";

    private static final List<String> BOOLEANS = List.of("true", "false");
    private static final Pattern OPTION =
            Pattern.compile("option name (.+?) type (check|spin|combo|button|string)\\b(.*)");
    private static final Pattern CHOICE = Pattern.compile(" (default|var) (.*?)(?= (?:default|var) |$)");
    private static final Pattern LINE_BREAKER = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");

    private OptionText() {}

    /** The line has single spaces between its words. */
    static Optional<EngineOption> parse(String line) {
        Matcher option = OPTION.matcher(line);
        if (!option.matches()) {
            return Optional.empty();
        }
        String name = option.group(1);
        String rest = option.group(3);
        Words words = Words.of(rest);
        return Optional.of(
                switch (option.group(2)) {
                    case "check" ->
                        EngineOption.of(
                                name,
                                EngineOption.Type.CHECK,
                                String.valueOf(Boolean.parseBoolean(words.after("default"))));
                    case "spin" -> spin(name, words);
                    case "combo" -> combo(name, rest);
                    case "button" -> EngineOption.of(name, EngineOption.Type.BUTTON, "");
                    default -> text(name, rest);
                });
    }

    private static EngineOption spin(String name, Words words) {
        return new EngineOption(
                name,
                EngineOption.Type.SPIN,
                String.valueOf(words.number("default").orElse(0)),
                words.number("min").orElse(Long.MIN_VALUE),
                words.number("max").orElse(Long.MAX_VALUE),
                List.of());
    }

    private static EngineOption combo(String name, String rest) {
        String defaultValue = "";
        List<String> choices = new ArrayList<>();
        for (Matcher part = CHOICE.matcher(rest); part.find(); ) {
            if (part.group(1).equals("var")) {
                choices.add(part.group(2));
            } else {
                defaultValue = part.group(2);
            }
        }
        return new EngineOption(name, EngineOption.Type.COMBO, defaultValue, 0, 0, choices);
    }

    private static EngineOption text(String name, String rest) {
        String keyword = " default ";
        String defaultValue = rest.startsWith(keyword) ? rest.substring(keyword.length()) : "";
        return EngineOption.of(name, EngineOption.Type.STRING, defaultValue.equals(EMPTY) ? "" : defaultValue);
    }

    /** A value in the option's own spelling, if the option can have it. */
    static String checked(EngineOption option, String value) {
        String word = Blanks.strip(value);
        if (isDefault(option, word)) {
            return word;
        }
        return switch (option.type()) {
            case CHECK -> oneOf(BOOLEANS, word, option);
            case COMBO -> oneOf(option.choices(), word, option);
            case SPIN -> inRange(word, option);
            case BUTTON -> throw refused(option, value, "it is a button, which takes no value");
            case STRING -> {
                if (breaksLine(value)) {
                    throw refused(option, value, "UCI cannot carry a line break or a control character");
                }
                yield word.isEmpty() || word.equals(EMPTY) ? "" : value;
            }
        };
    }

    /** Whether an option can have a word as its value. */
    static boolean offers(EngineOption option, String word) {
        List<String> choices = option.type() == EngineOption.Type.CHECK ? BOOLEANS : option.choices();
        return option.type() == EngineOption.Type.STRING
                || isDefault(option, word)
                || choices.stream().anyMatch(word::equalsIgnoreCase);
    }

    /** Some engines leave the default out of their own range or list of choices. */
    private static boolean isDefault(EngineOption option, String word) {
        return !word.isEmpty() && word.equals(option.defaultValue());
    }

    static boolean breaksLine(String text) {
        return LINE_BREAKER.matcher(text).find();
    }

    private static String inRange(String word, EngineOption spin) {
        if (!Words.NUMBER.matcher(word).matches()
                || Long.parseLong(word) < spin.min()
                || Long.parseLong(word) > spin.max()) {
            throw refused(spin, word, "it is a whole number from " + spin.min() + " to " + spin.max());
        }
        return String.valueOf(Long.parseLong(word));
    }

    private static String oneOf(List<String> choices, String word, EngineOption option) {
        return choices.stream()
                .filter(word::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> refused(option, word, "it is one of " + choices));
    }

    private static IllegalArgumentException refused(EngineOption option, String value, String rule) {
        return new IllegalArgumentException(
                OneLine.of("Cannot set " + option.name() + " to \"" + OneLine.quote(value) + "\": " + rule));
    }
}
