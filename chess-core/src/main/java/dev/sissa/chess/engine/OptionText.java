package dev.sissa.chess.engine;

import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.OneLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines in which an engine offers its options, and spells the values that are sent back. */
final class OptionText {
    private static final String EMPTY = "<empty>";
    private static final Pattern OPTION =
            Pattern.compile("option name (.+?) type (check|spin|combo|button|string)\\b(.*)");
    private static final Pattern CHOICE = Pattern.compile(" (default|var) (.*?)(?= (?:default|var) |$)");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,18}");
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
        List<String> words = List.of(rest.split(" ", -1));
        return Optional.of(
                switch (option.group(2)) {
                    case "check" ->
                        new EngineOption.Check(name, after("default", words).equalsIgnoreCase("true"));
                    case "spin" ->
                        new EngineOption.Spin(
                                name,
                                number("default", words, 0),
                                number("min", words, Long.MIN_VALUE),
                                number("max", words, Long.MAX_VALUE));
                    case "combo" -> combo(name, rest);
                    case "button" -> new EngineOption.Button(name);
                    default -> new EngineOption.Text(name, rest.replaceFirst("^ default ?(" + EMPTY + "$)?", ""));
                });
    }

    private static String after(String keyword, List<String> words) {
        int index = words.indexOf(keyword);
        return index < 0 || index + 1 == words.size() ? "" : words.get(index + 1);
    }

    private static long number(String keyword, List<String> words, long missing) {
        String word = after(keyword, words);
        return NUMBER.matcher(word).matches() ? Long.parseLong(word) : missing;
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
        return new EngineOption.Combo(name, defaultValue, choices);
    }

    /** A value as the engine is to get it, if the option can have it. */
    static String checked(EngineOption option, String value) {
        String word = Blanks.strip(value);
        if (option instanceof EngineOption.Check) {
            return oneOf(List.of("true", "false"), word, option);
        }
        if (option instanceof EngineOption.Combo combo) {
            return oneOf(combo.choices(), word, option);
        }
        if (option instanceof EngineOption.Spin spin) {
            if (!NUMBER.matcher(word).matches()
                    || Long.parseLong(word) < spin.min()
                    || Long.parseLong(word) > spin.max()) {
                throw refused(option, value, "it is a whole number from " + spin.min() + " to " + spin.max());
            }
            return String.valueOf(Long.parseLong(word));
        }
        if (option instanceof EngineOption.Button) {
            throw refused(option, value, "it is a button, which takes no value");
        }
        if (breaksLine(value)) {
            throw refused(option, value, "UCI cannot carry a line break or a control character");
        }
        return word.isEmpty() ? EMPTY : value;
    }

    static boolean breaksLine(String text) {
        return LINE_BREAKER.matcher(text).find();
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
