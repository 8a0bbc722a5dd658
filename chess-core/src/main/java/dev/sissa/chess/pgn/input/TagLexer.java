package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Blanks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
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
    private static final int WORDS_OF_AN_OPENER = 4;
    private static final int LONGEST_USUAL_NAME = WORDS_OF_AN_OPENER * Long.BYTES - "[ \"".length();
    private static final String LEFT_OUT = "it is left out";

    private final CharWindow window;

    /** The tags of the last game, by their place. Most games have the same ones, so they are tried first and share their names. */
    private final @Nullable UsualTag[] usualTags = new UsualTag[REMEMBERED_NAMES];

    /** The first names of the input, each with a bit of its own. */
    private final Map<String, Long> nameBits = new HashMap<>();

    /** How a tag begins in export format, from its bracket to its quote, as {@link EightBytes}. */
    private static final class UsualTag {
        final String name;
        final long nameBit;
        final boolean decidesStart;
        final boolean isEvent;
        final int length;
        final long[] words = new long[WORDS_OF_AN_OPENER];
        final long[] masks = new long[WORDS_OF_AN_OPENER];

        UsualTag(String name, long nameBit) {
            this.name = name;
            this.nameBit = nameBit;
            decidesStart = TagNames.decidesStart(name);
            isEvent = name.equals(TagNames.EVENT);
            String opener = "[" + name + " \"";
            length = opener.length();
            for (int i = 0; i < length; i++) {
                words[i / Long.BYTES] |= (long) opener.charAt(i) << (i % Long.BYTES * Byte.SIZE);
                masks[i / Long.BYTES] |= 0xFFL << (i % Long.BYTES * Byte.SIZE);
            }
        }

        boolean mayBeginGame(String firstName) {
            return isEvent || name.equals(firstName);
        }

        /** Most openers fit two words, which are compared without a branch. */
        boolean isAt(ByteBuffer bytes, int start) {
            return (differences(bytes, start, 0) | differences(bytes, start, 1)) == 0
                    && (length <= 2 * Long.BYTES || (differences(bytes, start, 2) | differences(bytes, start, 3)) == 0);
        }

        private long differences(ByteBuffer bytes, int start, int word) {
            return (bytes.getLong(start + word * Long.BYTES) & masks[word]) ^ words[word];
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
     * The fast path for the tags that the last game had in these places, in export format and with values in plain ASCII.
     * It reads as many as follow line by line, and stops before one that might begin the next game.
     */
    public void readUsual(GameTokens game) throws IOException {
        ByteBuffer words = window.words();
        byte[] text = window.bytes();
        int toGameIndex = game.indexOf(window.offset()) - window.index();
        int taken = window.index();
        for (int bracket = taken, room = game.room(); room > 0; room--) {
            int place = game.tagNames.size();
            UsualTag usual = usualTags[place % REMEMBERED_NAMES];
            if (usual == null
                    || !usual.isAt(words, bracket)
                    || (place > 0 && usual.mayBeginGame(game.tagNames.get(0)))) {
                break;
            }
            int start = bracket + usual.length;
            int end = endOfPlainValue(words, start);
            if (text[end] != '"' || text[end + 1] != ']' || end - start > Limits.TEXT) {
                break;
            }
            game.addPlainTag(usual.name, usual.nameBit, usual.decidesStart, start + toGameIndex, end - start);
            if (bracket > taken) {
                window.startLineAt(bracket);
            }
            taken = end + "\"]".length();
            bracket = CharWindow.afterLineFeed(text, taken);
            if (bracket == taken) {
                break;
            }
        }
        window.skip(taken - window.index());
    }

    private static int endOfPlainValue(ByteBuffer words, int start) {
        for (int at = start; ; at += 2 * Long.BYTES) {
            long first = needsALook(words.getLong(at));
            long second = needsALook(words.getLong(at + Long.BYTES));
            if ((first | second) != 0) {
                return at + EightBytes.before(first, second);
            }
        }
    }

    private static long needsALook(long eight) {
        return EightBytes.outside(eight, ' ', '~') | EightBytes.equalTo(eight, '"') | EightBytes.equalTo(eight, '\\');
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
        boolean usual = !name.isEmpty() && name.length() <= LONGEST_USUAL_NAME && name.equals(standard);
        usualTags[place] = usual ? new UsualTag(name, bitOf(name)) : null;
        return name;
    }

    /** Once the bits run out, all further names share the last. */
    private long bitOf(String name) {
        if (nameBits.size() < Long.SIZE - 1) {
            nameBits.putIfAbsent(name, 1L << nameBits.size());
        }
        return nameBits.getOrDefault(name, Long.MIN_VALUE);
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
                game.addTag(name, bitOf(name), tag, start, end);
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
