package dev.sissa.chess.notation.reading;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.text.Blanks;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a text, which moves past the patterns that stand there and knows where an error is. */
public final class PatternScanner {

    private static final Pattern SPACES = Pattern.compile("[" + Blanks.CLASS + "]*+");

    private final String field;
    private final String text;
    private final Matcher matcher;
    private int index;

    public PatternScanner(String field, String text, int index) {
        this.field = field;
        this.text = text;
        this.matcher = SPACES.matcher(text);
        this.index = index;
    }

    public int index() {
        return index;
    }

    public boolean isAtEnd() {
        return index == text.length();
    }

    public boolean sees(Pattern pattern) {
        return matcher.usePattern(pattern).region(index, text.length()).lookingAt();
    }

    public boolean skip(Pattern pattern) {
        boolean found = sees(pattern);
        if (found) {
            index = matcher.end();
        }
        return found;
    }

    public void skipSpaces() {
        skip(SPACES);
    }

    public void require(Pattern pattern, String problem) {
        if (!skip(pattern)) {
            throw error(problem);
        }
    }

    /** The text that the last pattern matched. */
    public String matched() {
        return matcher.group();
    }

    /** A named group of the last pattern; empty if it took no part in the match. */
    public String matched(String group) {
        String found = matcher.group(group);
        return found == null ? "" : found;
    }

    public NotationException error(String problem) {
        return new NotationException(field, problem, text, index);
    }
}
