package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Blanks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads tag pairs. */
public final class TagLexer {
    /** What a word processor makes of a quote. */
    private static final String CURLY_QUOTES = "“”„";

    private static final Pattern TAG =
            Pattern.compile("\\[[\\s\\h]*+(?:[\\w+#=:-]++[\\s\\h]*+[\"" + CURLY_QUOTES + "]|(?i:Event|FEN)\\h)");
    private static final boolean[] NAME = CharWindow.ascii(TagNames::isNameCharacter);
    private static final int REMEMBERED_NAMES = 32;
    private static final String LEFT_OUT = "it is left out";

    private final CharWindow window;

    /** The tags of the last game, by their place. Most games have the same ones, so they are tried first and share their names. */
    private final @Nullable UsualTag[] usualTags = new UsualTag[REMEMBERED_NAMES];

    /** How a tag begins in export format, from its bracket to its quote, as {@link EightBytes}. */
    private static final class UsualTag {
        final String name;
        final boolean decidesStart;
        final int length;
        final long[] words;

        UsualTag(String name) {
            this.name = name;
            decidesStart = TagNames.decidesStart(name);
            String opener = "[" + name + " \"";
            length = opener.length();
            words = new long[length / Long.BYTES + 1];
            for (int i = 0; i < length; i++) {
                words[i / Long.BYTES] |= (long) opener.charAt(i) << (i % Long.BYTES * Byte.SIZE);
            }
        }

        boolean isAt(ByteBuffer bytes, int start) {
            int last = words.length - 1;
            for (int i = 0; i < last; i++) {
                if (bytes.getLong(start + i * Long.BYTES) != words[i]) {
                    return false;
                }
            }
            long rest = (1L << (length % Long.BYTES * Byte.SIZE)) - 1;
            return (bytes.getLong(start + last * Long.BYTES) & rest) == words[last];
        }
    }

    public TagLexer(CharWindow window) {
        this.window = window;
    }

    /** Whether {@code [Event "} is next, as nearly every game begins, with any kind of space and quote. */
    private static boolean isAtEventTag(CharWindow window) throws IOException {
        return isAtOpener(window, TagNames.EVENT);
    }

    /** The same, or the Event tag in the case with which a game has begun. */
    static boolean isAtEventTag(CharWindow window, GameTokens game) throws IOException {
        String first = game.tagNames.isEmpty() ? "" : game.tagNames.get(0);
        return isAtEventTag(window) || (first.equalsIgnoreCase(TagNames.EVENT) && isAtOpener(window, first));
    }

    private static boolean isAtOpener(CharWindow window, String name) throws IOException {
        return window.peek() == '['
                && window.isAt(name, 1)
                && Blanks.isBlank(window.peek(name.length() + 1))
                && isQuote(window.peek(name.length() + 2));
    }

    private static boolean isQuote(int c) {
        return c == '"' || CURLY_QUOTES.indexOf(c) >= 0;
    }

    /** Tells a tag from other text in brackets. */
    public boolean isAtTag() throws IOException {
        return window.peek() == '[' && (isAtEventTag(window) || window.isAt(TAG));
    }

    public boolean isAtTag(String name) throws IOException {
        return !name.isEmpty() && window.isAt(name, 1) && !TagNames.isNameCharacter(window.peek(1 + name.length()));
    }

    /**
     * The fast path for the tag that the last game had in this place, in export format and with a value in plain ASCII. It
     * returns the name; or reads nothing and returns null, as it also does if the name fails a test.
     */
    public @Nullable String readUsual(GameTokens game, Predicate<String> wanted) throws IOException {
        UsualTag usual = usualTags[game.tagNames.size() % REMEMBERED_NAMES];
        ByteBuffer bytes = window.words();
        if (usual == null || !usual.isAt(bytes, window.index()) || !wanted.test(usual.name)) {
            return null;
        }
        int start = window.index() + usual.length;
        int end = start;
        int plain;
        do {
            long eight = bytes.getLong(end);
            plain = EightBytes.before(EightBytes.outside(eight, ' ', '~')
                    | EightBytes.equalTo(eight, '"')
                    | EightBytes.equalTo(eight, '\\'));
            end += plain;
        } while (plain == Long.BYTES);
        if (bytes.get(end) != '"' || bytes.get(end + 1) != ']' || end - start > Limits.TEXT || game.room() == 0) {
            return null;
        }
        game.addPlainTag(
                usual.name, usual.decidesStart, game.indexOf(window.offset()) + start - window.index(), end - start);
        window.skip(end + "\"]".length() - window.index());
        return usual.name;
    }

    /** Reads from the opening bracket, and returns the name. A bad tag is a fault, and is passed. */
    public String read(GameTokens game) throws IOException {
        Location tag = window.location();
        window.skip(1);
        window.skipBlanks();
        String name = readName(game.tagNames.size() % REMEMBERED_NAMES);
        if (name.isEmpty() || name.length() > Limits.WORD || !isQuote(window.skipBlanks())) {
            damage(
                    game,
                    name,
                    new Problem(ProblemKind.BAD_TAG, tag, "[" + name, "expected a tag of the form [Name \"value\"]"));
            skipRestOfTag(tag);
            return name;
        }
        boolean curly = window.take() != '"';
        readValue(game, tag, name, curly);
        return name;
    }

    /** Salvage cannot leave out a tag that decides the start, since every move would then be misread. */
    private static void damage(GameTokens game, String name, Problem problem) {
        if (TagNames.decidesStart(name)) {
            game.fail(problem);
        } else {
            game.damage(problem, LEFT_OUT);
        }
    }

    private String readName(int place) throws IOException {
        String name = window.take(window.run(NAME));
        while (TagNames.isNameCharacter(window.peek()) && name.length() <= Limits.WORD) {
            name = name.concat(window.take(window.run(NAME)));
        }
        String standard = TagNames.standardName(name);
        // Any other name in the wrong case is mended later, once it is known whether the game has both spellings.
        name = standard.equals(name) || TagNames.decidesStart(standard) ? standard : name;
        boolean usual = !name.isEmpty() && name.length() <= Limits.WORD && name.equals(standard);
        usualTags[place] = usual ? new UsualTag(name) : null;
        return name;
    }

    private void skipRestOfTag(Location tag) throws IOException {
        boolean closed = window.line() != tag.line();
        while (!closed && !window.isAtLineEnd()) {
            closed = window.take() == ']';
        }
    }

    /** Many programs forget to escape, so a quote ends the value only if the closing bracket is next. */
    private void readValue(GameTokens game, Location tag, String name, boolean curly) throws IOException {
        long start = window.offset();
        boolean strayQuote = false;
        long escapes = 0;
        while (!window.isAtLineEnd()) {
            long end = window.offset();
            char c = window.take();
            if (c == '\\' && (window.peek() == '\\' || (window.peek() == '"' && !isAtLastQuote()))) {
                window.skip(1);
                escapes++;
            } else if ((c == '"' || (curly && isQuote(c))) && skipClosingBracket()) {
                if (end - start - escapes > Limits.TEXT) {
                    game.fail(new Problem(ProblemKind.LIMIT, tag, "[" + name, Limits.TOO_LONG));
                } else if (strayQuote) {
                    game.warn(new Problem(
                            ProblemKind.BAD_TAG, tag, "[" + name, "a quote that is not escaped is kept in the value"));
                }
                game.addTag(name, tag, start, end);
                return;
            } else {
                strayQuote |= c == '"';
            }
        }
        damage(
                game,
                name,
                new Problem(ProblemKind.BAD_TAG, tag, "[" + name, "the tag is not closed by \"] on its line"));
    }

    /** Whether a backslash was the last character of the value, as in a Windows path, and so escapes nothing. */
    private boolean isAtLastQuote() throws IOException {
        return window.peek(1) == ']' && (CharWindow.isLineEnd(window.peek(2)) || window.peek(2) == CharWindow.END);
    }

    private boolean skipClosingBracket() throws IOException {
        int ahead = 0;
        while (ahead < Limits.WORD && Blanks.isBlank(window.peek(ahead))) {
            ahead++;
        }
        if (window.peek(ahead) != ']') {
            return false;
        }
        window.skipBlanks();
        window.skip(1);
        return true;
    }

    /** The value that the text between a tag's quotes stands for. */
    public static String unescape(String written) {
        if (written.indexOf('\\') < 0) {
            return written;
        }
        StringBuilder value = new StringBuilder();
        for (int i = 0; i < written.length(); i++) {
            boolean escapes = written.startsWith("\\\\", i) || written.startsWith("\\\"", i);
            value.append(written.charAt(escapes ? ++i : i));
        }
        return value.toString();
    }
}
