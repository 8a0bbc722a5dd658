package dev.sissa.chess.notation;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.text.Blanks;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A scanner that matches patterns at a moving index of a text, and reports errors at that index. */
final class PatternScanner {

    private static final Pattern SPACES = Pattern.compile("[" + Blanks.CLASS + "]*+");

    private final String field;
    private final String text;
    private final Matcher matcher;
    private int index;

    PatternScanner(String field, String text, int index) {
        this.field = field;
        this.text = text;
        this.matcher = SPACES.matcher(text);
        this.index = index;
    }

    int index() {
        return index;
    }

    boolean isAtEnd() {
        return index == text.length();
    }

    boolean sees(Pattern pattern) {
        return matcher.usePattern(pattern).region(index, text.length()).lookingAt();
    }

    boolean skip(Pattern pattern) {
        boolean found = sees(pattern);
        if (found) {
            index = matcher.end();
        }
        return found;
    }

    void skipSpaces() {
        skip(SPACES);
    }

    void require(Pattern pattern, String problem) {
        if (!skip(pattern)) {
            throw error(problem);
        }
    }

    /** The text that the last pattern matched. */
    String matched() {
        return matcher.group();
    }

    /** A named group of the last pattern; empty if it took no part in the match. */
    String matched(String group) {
        String found = matcher.group(group);
        return found == null ? "" : found;
    }

    NotationException error(String problem) {
        return new NotationException(field, problem, text, index);
    }
}
