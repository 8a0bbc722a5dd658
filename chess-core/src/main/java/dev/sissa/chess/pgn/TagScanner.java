package dev.sissa.chess.pgn;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads tag pairs. */
final class TagScanner {
    /** What a word processor makes of a quote. */
    private static final String CURLY_QUOTES = "“”„";

    private static final String EVENT_OPENER = "[" + Tags.EVENT;

    private static final Pattern TAG =
            Pattern.compile("\\[[\\s\\h]*+(?:[\\w+#=:-]++[\\s\\h]*+[\"" + CURLY_QUOTES + "]|(?:Event|FEN)\\h)");
    private static final boolean[] NAME = Cursor.ascii(Tags::isNameCharacter);
    private static final boolean[] PLAIN = Cursor.ascii(c -> c >= ' ' && c != '"' && c != '\\');

    private static final int MOST_NAMES = 256;

    private final Cursor cursor;
    private final Map<String, String> successors = new HashMap<>();
    private String lastName = "";

    TagScanner(Cursor cursor) {
        this.cursor = cursor;
    }

    /** Whether {@code [Event "} is next, as nearly every game begins, with any kind of space and quote. */
    static boolean isAtEventTag(Cursor cursor) throws IOException {
        return cursor.isAt(EVENT_OPENER)
                && Text.isBlank(cursor.peek(EVENT_OPENER.length()))
                && isQuote(cursor.peek(EVENT_OPENER.length() + 1));
    }

    private static boolean isQuote(int c) {
        return c == '"' || CURLY_QUOTES.indexOf(c) >= 0;
    }

    /** Tells a tag from other text in brackets. */
    boolean isAtTag() throws IOException {
        return cursor.peek() == '[' && (isAtEventTag(cursor) || cursor.isAt(TAG));
    }

    boolean isAtTag(String name) throws IOException {
        return isAtName(name, 1);
    }

    private boolean isAtName(String name, int ahead) throws IOException {
        return !name.isEmpty() && cursor.isAt(name, ahead) && !Tags.isNameCharacter(cursor.peek(ahead + name.length()));
    }

    /** Reads from the opening bracket, and returns the name. A bad tag is a fault, and is passed. */
    String read(Draft draft) throws IOException {
        Place place = cursor.place();
        cursor.skip(1);
        cursor.skipBlanks();
        String name = readName();
        if (name.isEmpty() || name.length() > Limits.WORD || !isQuote(cursor.skipBlanks())) {
            draft.fail(new Remark(place, "[" + name, "expected a tag of the form [Name \"value\"]"));
            skipRestOfTag(place);
            return name;
        }
        boolean curly = cursor.take() != '"';
        String value = cursor.take(cursor.run(PLAIN));
        if (cursor.isAt("\"]")) {
            cursor.skip(2);
        } else {
            value = readRestOfValue(new StringBuilder(value), curly, draft, place, name);
        }
        draft.putTag(name, value, place);
        return name;
    }

    /** Games mostly have the tags of the one before, so they can share its strings. */
    private String readName() throws IOException {
        String name = successors.get(lastName);
        if (name != null && isAtName(name, 0)) {
            cursor.skip(name.length());
        } else {
            name = readNewName();
            if (successors.size() == MOST_NAMES) {
                successors.clear();
            }
            successors.put(lastName, name);
        }
        lastName = name;
        return name;
    }

    private String readNewName() throws IOException {
        String name = cursor.take(cursor.run(NAME));
        while (Tags.isNameCharacter(cursor.peek()) && name.length() <= Limits.WORD) {
            name = name.concat(cursor.take(cursor.run(NAME)));
        }
        return Tags.standardName(name);
    }

    private void skipRestOfTag(Place start) throws IOException {
        boolean closed = cursor.line() != start.line();
        while (!closed && !cursor.isAtLineEnd()) {
            closed = cursor.take() == ']';
        }
    }

    /** Many programs forget to escape, so a quote ends the value only if the closing bracket is next. */
    private String readRestOfValue(StringBuilder value, boolean curly, Draft draft, Place place, String name)
            throws IOException {
        boolean strayQuote = false;
        while (!cursor.isAtLineEnd()) {
            char c = cursor.take();
            if (c == '\\' && (cursor.peek() == '\\' || (cursor.peek() == '"' && !isAtLastQuote()))) {
                c = cursor.take();
            } else if (c == '"' || (curly && isQuote(c))) {
                if (skipClosingBracket()) {
                    if (strayQuote) {
                        draft.warn(new Remark(place, "[" + name, "a quote that is not escaped is kept in the value"));
                    }
                    return value.toString();
                }
                strayQuote |= c == '"';
            }
            if (value.length() < Limits.TEXT) {
                value.append(c);
            } else if (!draft.hasFailed()) {
                draft.fail(new Remark(place, "[" + name, Limits.TOO_LONG));
            }
        }
        draft.fail(new Remark(place, "[" + name, "the tag is not closed by \"] on its line"));
        return "";
    }

    /** Whether a backslash was the last character of the value, as in a Windows path, and so escapes nothing. */
    private boolean isAtLastQuote() throws IOException {
        return cursor.peek(1) == ']' && (Text.isLineEnd(cursor.peek(2)) || cursor.peek(2) == Cursor.END);
    }

    private boolean skipClosingBracket() throws IOException {
        int ahead = 0;
        while (ahead < Limits.WORD && Text.isBlank(cursor.peek(ahead))) {
            ahead++;
        }
        if (cursor.peek(ahead) != ']') {
            return false;
        }
        cursor.skipBlanks();
        cursor.skip(1);
        return true;
    }
}
