package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Blanks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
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
    private static final int MOST_KNOWN_NAMES = 256;

    private final CharWindow window;
    private final Map<String, KnownName> knownNames = new HashMap<>();

    /** Stands before the first tag of each game. */
    private final KnownName noName = new KnownName("");

    private KnownName lastName = noName;

    /** A name that the input has had, in its standard case. Most games have the same names in the same order. */
    private static final class KnownName {
        final String name;
        final byte[] opener;
        final boolean decidesStart;
        final boolean isEvent;

        /** The name that came after it the last time. */
        @Nullable
        KnownName next;

        /** The number of the last game that had it. */
        long lastGame = -1;

        KnownName(String name) {
            this.name = name;
            opener = ("[" + name + " \"").getBytes(StandardCharsets.US_ASCII);
            decidesStart = TagNames.decidesStart(name);
            isEvent = name.equals(TagNames.EVENT);
        }

        boolean isAt(byte[] text, int start) {
            for (int i = 0; i < opener.length; i++) {
                if (text[start + i] != opener[i]) {
                    return false;
                }
            }
            return true;
        }
    }

    public TagLexer(CharWindow window) {
        this.window = window;
    }

    /** Whether {@code [Event "} is next, with any kind of space and quote, in the standard case or in that of a game's first tag. */
    static boolean isAtEventTag(CharWindow window, GameTokens game) throws IOException {
        String first = game.tagNames.isEmpty() ? "" : game.tagNames.get(0);
        return isAtOpener(window, TagNames.EVENT)
                || (first.equalsIgnoreCase(TagNames.EVENT) && isAtOpener(window, first));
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
        return window.peek() == '[' && (isAtOpener(window, TagNames.EVENT) || window.isAt(TAG));
    }

    public boolean isAtTag(String name) throws IOException {
        return !name.isEmpty() && window.isAt(name, 1) && !TagNames.isNameCharacter(window.peek(1 + name.length()));
    }

    /**
     * The fast path for tags in export format whose names come in the order of the last game, and whose values are plain
     * ASCII. It reads as many as follow line by line, and stops before one that might begin the next game. It makes
     * reading 1.1 to 1.3 times as fast.
     *
     * @param first whether the game has had no tag yet, not even a bad one
     */
    public void readUsual(GameTokens game, boolean first) throws IOException {
        ByteBuffer words = window.words();
        byte[] text = window.bytes();
        int toGameIndex = game.indexOf(window.offset()) - window.index();
        int taken = window.index();
        KnownName last = first ? noName : lastName;
        for (int bracket = taken, room = game.room(); room > 0; room--) {
            KnownName usual = last.next;
            if (usual == null
                    || !usual.isAt(text, bracket)
                    || usual.lastGame == game.number
                    || (usual.isEvent && !(first && last == noName))) {
                break;
            }
            int start = bracket + usual.opener.length;
            int end = endOfPlainValue(words, start);
            if (text[end] != '"' || text[end + 1] != ']' || end - start > Limits.TEXT) {
                break;
            }
            game.addPlainTag(usual.name, start + toGameIndex, end - start);
            game.statesStart |= usual.decidesStart;
            usual.lastGame = game.number;
            last = usual;
            if (bracket > taken) {
                window.startLineAt(bracket);
            }
            taken = end + "\"]".length();
            bracket = CharWindow.afterLineFeed(text, taken);
            if (bracket == taken) {
                break;
            }
        }
        lastName = last;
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
        String name = readName(game);
        if (name.isEmpty() || name.length() > Limits.WORD || !isQuote(window.skipBlanks())) {
            damage(game, tag, name, "expected a tag of the form [Name \"value\"]");
            skipRestOfTag(tag);
            return name;
        }
        boolean curly = window.take() != '"';
        readValue(game, tag, name, curly);
        return name;
    }

    /** Salvage cannot leave out a tag that decides the start, since every move would then be misread. */
    private static void damage(GameTokens game, Location tag, String name, String explanation) {
        Problem problem = new Problem(ProblemKind.BAD_TAG, tag, "[" + name, explanation);
        if (TagNames.decidesStart(name)) {
            game.fail(problem);
        } else {
            game.leaveOut(problem);
        }
    }

    private String readName(GameTokens game) throws IOException {
        String name = window.take(window.run(NAME));
        while (TagNames.isNameCharacter(window.peek()) && name.length() <= Limits.WORD) {
            name = name.concat(window.take(window.run(NAME)));
        }
        String standard = TagNames.standardName(name);
        // Any other name in the wrong case is mended later, once it is known whether the game has both spellings.
        name = standard.equals(name) || TagNames.decidesStart(standard) ? standard : name;
        game.statesStart |= TagNames.decidesStart(name);
        boolean sound = name.equals(standard) && !name.isEmpty() && name.length() <= Limits.WORD;
        if (sound && knownNames.size() < MOST_KNOWN_NAMES) {
            knownNames.computeIfAbsent(name, KnownName::new);
        }
        KnownName known = knownNames.get(name);
        game.hasOddNames |= known == null || known.lastGame == game.number;
        if (known != null) {
            known.lastGame = game.number;
            lastName.next = known;
            lastName = known;
        }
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
        damage(game, tag, name, "the tag is not closed by \"] on its line");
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
