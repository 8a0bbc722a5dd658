package dev.sissa.chess.testing;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A Java example from the manual or the Javadoc: a class with a main method, or a method body that may begin with
 * imports.
 *
 * @param name the file and the line on which the example starts, such as {@code games.md:12}
 */
public record Example(String name, String code) {
    private static final Pattern PRINTED = Pattern.compile("// => ?(.*)");
    private static final Pattern TEXT_OR_COMMENT =
            Pattern.compile("\"\"\"[\\s\\S]*?\"\"\"|\"(?:[^\"\\\\\n]|\\\\.)*+\"|//.*");

    /** The lines that its {@code // =>} comments say it prints. */
    public List<String> statedOutput() {
        return PRINTED.matcher(code).results().map(line -> line.group(1)).toList();
    }

    /** Whether the code, outside its strings and comments, has this identifier. */
    public boolean uses(String identifier) {
        return List.of(TEXT_OR_COMMENT.matcher(code).replaceAll(" ").split("\\W+"))
                .contains(identifier);
    }

    @Override
    public String toString() {
        return name;
    }
}
