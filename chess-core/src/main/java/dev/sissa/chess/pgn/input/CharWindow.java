package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Undecoded;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A buffer over the input that tracks the line and column of the next character. It keeps the text of the present game, as
 * {@link Characters} give it: with one byte for each character, so that a lexer can test eight characters at a time.
 */
public final class CharWindow {
    public static final int END = -1;

    /** It follows the last buffered character and ends every scan, so that a scan needs no check for the end of the buffer. */
    private static final byte SENTINEL = 0;

    private static final int READ = 1 << 16;

    /** The room that a read needs, which is the longest character in UTF-8. */
    private static final int LEAST_READ = 4;

    /** This many characters reach past the longest tag name to its quote. */
    private static final int LOOKAHEAD = 2 * Limits.WORD;

    /** A hole is a run of NULs where a download has not arrived. A short run, or one before a quote in a tag, is only padding. */
    private static final Pattern HOLE = Pattern.compile("\\x00{32,}+(?!\\\\*+\")");

    private static final String BAD_BYTES =
            "the bytes here do not decode in the charset used, which is UTF-8 unless one is given";
    private static final String NAME_THE_CHARSET =
            "name the right one, such as ISO-8859-1 or UTF-16, with PgnReader.open(path, charset)";

    private final Characters source;
    private final int mostKept;
    private final Consumer<Problem> onBadBytes;
    private char[] wide = new char[2 * LOOKAHEAD];
    private byte[] bytes = new byte[wide.length + EightBytes.SLACK];
    private ByteBuffer words = EightBytes.view(bytes);
    private int index;
    private int limit;
    private boolean exhausted;
    /** Whether a Reader has thrown at bytes that do not decode, after which it cannot go on. */
    private boolean abandoned;

    private @Nullable IOException failure;
    private long windowOffset;
    private long keptOffset;
    private long lineOffset;
    private long line;
    /** The offset of the second half of the last surrogate pair. Any other surrogate marks bytes that did not decode. */
    private long pairOffset = -1;

    /** The offset of the furthest wide character that has been taken. */
    private long wideOffset = -1;

    /** The first character of the source has the location {@code start}. A game's text is kept up to {@code mostKept} characters. */
    public CharWindow(Characters source, Location start, int mostKept, Consumer<Problem> onBadBytes) {
        this.source = source;
        this.mostKept = mostKept;
        this.onBadBytes = onBadBytes;
        windowOffset = start.offset();
        keptOffset = windowOffset;
        rewind(start);
    }

    /** A table of the ASCII characters that pass a test, for {@link #run}. */
    public static boolean[] ascii(IntPredicate test) {
        boolean[] table = new boolean[1 << Byte.SIZE];
        for (int c = SENTINEL + 1; c <= Byte.MAX_VALUE; c++) {
            table[c] = test.test(c);
        }
        return table;
    }

    public static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    /** The index after the LF or CRLF at an index of the {@link #bytes}, or that index if there is none. */
    static int afterLineFeed(byte[] text, int at) {
        int feed = text[at] == '\r' ? at + 1 : at;
        return text[feed] == '\n' ? feed + 1 : at;
    }

    /** How many characters came before the next one. */
    public long offset() {
        return windowOffset + index;
    }

    public long line() {
        return line;
    }

    public int column() {
        return (int) Math.min(offset() - lineOffset + 1, Integer.MAX_VALUE);
    }

    public Location location() {
        return new Location(offset(), line, column());
    }

    /** Starts to keep the text from here on, and lets go of the text before it. */
    public void keepFromHere() {
        keptOffset = offset();
    }

    /** The text from the last {@link #keepFromHere} up to an offset, or null if it was too long to keep. */
    public @Nullable String keptUntil(long end) {
        return end - keptOffset > mostKept || keptOffset < windowOffset
                ? null
                : text((int) (keptOffset - windowOffset), (int) (end - keptOffset));
    }

    /** Characters that have been taken. Their bytes will do if none of them was wide. */
    private String text(int from, int count) {
        return wideOffset < windowOffset + from
                ? new String(bytes, from, count, StandardCharsets.ISO_8859_1)
                : anyText(from, count);
    }

    private String anyText(int from, int count) {
        char[] chars = new char[count];
        for (int i = 0; i < count; i++) {
            chars[i] = charAt(from + i);
        }
        return new String(chars);
    }

    private char charAt(int at) {
        return bytes[at] == Characters.WIDE ? wide[at] : (char) (bytes[at] & 0xFF);
    }

    /** Whether all text since {@link #keepFromHere} is still there. */
    public boolean keepsAll() {
        return offset() - keptOffset <= mostKept;
    }

    /** Goes back to a place in the text that is kept. */
    public void rewind(Location earlier) {
        index = (int) (earlier.offset() - windowOffset);
        line = earlier.line();
        lineOffset = earlier.offset() - earlier.column() + 1;
    }

    public int peek() throws IOException {
        return index < limit || fill(1) ? charAt(index) : END;
    }

    public int peek(int ahead) throws IOException {
        return index + ahead < limit || fill(ahead + 1) ? charAt(index + ahead) : END;
    }

    public boolean isAtLineEnd() throws IOException {
        int c = peek();
        return c == END || isLineEnd(c) || isAtHole();
    }

    /** Whether a hole is next. No token reaches into one. */
    public boolean isAtHole() throws IOException {
        return peek() == 0 && isAt(HOLE);
    }

    public boolean isAt(String text) throws IOException {
        return isAt(text, 0);
    }

    public boolean isAt(String text, int ahead) throws IOException {
        if (peek(ahead + text.length() - 1) == END) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (charAt(index + ahead + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public boolean isAt(Pattern pattern) throws IOException {
        return pattern.matcher(ahead()).lookingAt();
    }

    /** The start of what remains of the line, to quote in a message. */
    public String excerpt() throws IOException {
        return Undecoded.replaced(ahead().split("[\r\n]", 2)[0]);
    }

    /** The next few hundred characters. */
    public String ahead() throws IOException {
        return ahead(LOOKAHEAD);
    }

    /** The next characters, or fewer at the end of the input. */
    String ahead(int count) throws IOException {
        peek(count - 1);
        return anyText(index, Math.min(count, limit - index));
    }

    /** How often an ASCII character has come since an offset, as far as the text is still there. */
    int countSince(long offset, char wanted) {
        int count = 0;
        for (int i = (int) Math.max(0, offset - windowOffset); i < index; i++) {
            count += bytes[i] == wanted ? 1 : 0;
        }
        return count;
    }

    private void lookAhead() throws IOException {
        if (index + LOOKAHEAD > limit) {
            fill(LOOKAHEAD);
        }
    }

    /** The next characters as bytes, from {@link #index} up to a NUL. The byte of a character beyond ASCII is negative. */
    public byte[] bytes() throws IOException {
        lookAhead();
        return bytes;
    }

    /** A view of the {@link #bytes} that reads {@link EightBytes} at a time. */
    public ByteBuffer words() throws IOException {
        lookAhead();
        return words;
    }

    public int index() {
        return index;
    }

    /** How many of the next characters are in a table. A long run is reported a part at a time. */
    public int run(boolean[] table) throws IOException {
        lookAhead();
        int end = index;
        while (table[bytes[end] & 0xFF]) {
            end++;
        }
        return end - index;
    }

    /** Skips characters that the caller has peeked at. They must be ASCII, and must not end a line. */
    public void skip(int count) {
        index += count;
    }

    /** Returns and skips characters that meet the conditions of {@link #skip}. */
    public String take(int count) {
        index += count;
        return text(index - count, count);
    }

    /** Takes the character that {@link #peek()} has shown. CRLF is taken as one. */
    public char take() throws IOException {
        char c = charAt(index);
        if (c > 0xFF) {
            noteWideCharacter(c);
        }
        index++;
        if (isLineEnd(c)) {
            if (c == '\r' && peek() == '\n') {
                index++;
            }
            startLineAt(index);
        }
        return c;
    }

    /** Counts a line that begins at an index of the {@link #bytes}. */
    void startLineAt(int lineStart) {
        line++;
        lineOffset = windowOffset + lineStart;
    }

    private void noteWideCharacter(char c) throws IOException {
        wideOffset = Math.max(wideOffset, offset());
        if (c == Blanks.BYTE_ORDER_MARK && offset() == lineOffset) {
            lineOffset++;
        } else if (Character.isHighSurrogate(c) && Character.isLowSurrogate((char) peek(1))) {
            pairOffset = offset() + 1;
        } else if (Character.isSurrogate(c) && offset() != pairOffset) {
            Problem problem = new Problem(ProblemKind.UNDECODABLE_BYTES, location(), "\uFFFD", BAD_BYTES)
                    .advising(NAME_THE_CHARSET);
            onBadBytes.accept(abandoned ? problem.advising("the Reader that was given cannot go on") : problem);
        }
    }

    /** Passes blanks and the lines that {@code %} escapes, and returns what comes next. */
    public int skipBlanks() throws IOException {
        while (true) {
            int c = peek();
            if (c > ' ' && c <= '~' && c != '%') {
                return c;
            } else if (c == '\n') {
                index++;
                startLineAt(index);
            } else if (isLineEnd(c) || (Blanks.isBlank(c) && !isAtHole())) {
                take();
            } else if (c == '%' && offset() == lineOffset) {
                for (; !isAtLineEnd(); index++) {
                    wideOffset = bytes[index] == Characters.WIDE ? Math.max(wideOffset, offset()) : wideOffset;
                }
            } else {
                return c;
            }
        }
    }

    private boolean fill(int wanted) throws IOException {
        while (!exhausted && index + wanted > limit) {
            if (wide.length - limit <= wanted + LEAST_READ) {
                makeRoom();
            }
            readMore();
        }
        bytes[limit] = SENTINEL;
        return index + wanted <= limit;
    }

    /** The window starts small, for one short game, and shrinks again after a long one. */
    private void makeRoom() {
        int start = keepsAll() ? (int) (keptOffset - windowOffset) : index;
        int held = limit - start;
        int needed = held + 2 * Math.min(wide.length, READ / 2);
        char[] target = needed > wide.length || wide.length > 8L * needed ? new char[needed + held / 2] : wide;
        int firstWide = wideOffset < windowOffset + start ? index : start;
        System.arraycopy(wide, firstWide, target, firstWide - start, limit - firstWide);
        byte[] targetBytes = target == wide ? bytes : new byte[target.length + EightBytes.SLACK];
        System.arraycopy(bytes, start, targetBytes, 0, held);
        wide = target;
        bytes = targetBytes;
        words = EightBytes.view(bytes);
        windowOffset += start;
        limit = held;
        index -= start;
    }

    private void readMore() throws IOException {
        try {
            int count = source.read(bytes, wide, limit, wide.length - 1);
            exhausted = count < 0;
            limit += Math.max(count, 0);
        } catch (CharacterCodingException fromStrictReader) {
            bytes[limit] = Characters.WIDE;
            wide[limit++] = Undecoded.MARK;
            exhausted = true;
            abandoned = true;
        } catch (IOException e) {
            failure = e;
            exhausted = true;
        }
    }

    /** Throws if reading failed at this point. Until then a failure looks like the end, so that the games before it are still read. */
    public void requireNoFailure() throws IOException {
        if (failure != null && index == limit) {
            throw failure;
        }
    }
}
