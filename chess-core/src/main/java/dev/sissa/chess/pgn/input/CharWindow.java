package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Undecoded;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A buffer over the input that tracks the line and column of the next character. It keeps the text of the present game, and
 * a copy of it with one byte for each character, so that a lexer can test eight characters at a time.
 */
public final class CharWindow {
    public static final int END = -1;

    /** It follows the last buffered character and ends every scan, so that a scan needs no check for the end of the buffer. */
    private static final char SENTINEL = 0;

    private static final int READ = 1 << 16;

    /** In the copy as bytes, this replaces a character that does not fit into a byte. */
    private static final byte WIDE = (byte) 0x80;

    /** This many characters reach past the longest tag name to its quote. */
    private static final int LOOKAHEAD = 2 * Limits.WORD;

    /** A hole is a run of NULs where a download has not arrived. A short run, or one that ends a tag's value, is only padding. */
    private static final Pattern HOLE = Pattern.compile("\\x00{32,}+(?!\")");

    private static final String BAD_BYTES =
            "the bytes here do not decode in the charset used, which is UTF-8 unless" + " one is given";
    private static final String NAME_THE_CHARSET =
            "name the right one, such as ISO-8859-1 or UTF-16, with PgnReader.open(path, charset)";

    private final Prefetcher source;
    private final int mostKept;
    private final Consumer<Problem> onBadBytes;
    private final CharsetEncoder narrower = StandardCharsets.ISO_8859_1.newEncoder();
    private char[] window = new char[2 * LOOKAHEAD];
    private byte[] bytes = new byte[window.length + EightBytes.SLACK];
    private ByteBuffer words = littleEndian(bytes);
    private int index;
    private int limit;
    private boolean exhausted;
    private boolean abandoned;
    private @Nullable IOException failure;
    private long windowOffset;
    private long keptOffset;
    private long lineOffset;
    private long line;
    private long pairOffset = -1;

    /** The first character of the source has the location {@code start}. A game's text is kept up to {@code mostKept} characters. */
    public CharWindow(Reader source, Location start, int mostKept, Consumer<Problem> onBadBytes) {
        this.source = new Prefetcher(source);
        this.mostKept = mostKept;
        this.onBadBytes = onBadBytes;
        windowOffset = start.offset();
        keptOffset = windowOffset;
        rewind(start);
    }

    /** Decodes a stream for a window. */
    public static Reader decoding(InputStream stream, Charset charset) {
        // When more bytes are available, the JDK's reader reads again before it returns, and loses its text if that
        // read fails.
        InputStream oneReadAtATime = new FilterInputStream(Objects.requireNonNull(stream, "stream")) {
            @Override
            public int available() {
                return 0;
            }
        };
        return Undecoded.marking(new BufferedInputStream(oneReadAtATime, READ), charset);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A table for {@link #run} of the ASCII characters that pass a test. */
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
                : new String(window, (int) (keptOffset - windowOffset), (int) (end - keptOffset));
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
        return index < limit || fill(1) ? window[index] : END;
    }

    public int peek(int ahead) throws IOException {
        return index + ahead < limit || fill(ahead + 1) ? window[index + ahead] : END;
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
            if (window[index + ahead + i] != text.charAt(i)) {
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
        return Undecoded.replaced(ahead().toString().split("[\r\n]", 2)[0]);
    }

    /** The next few hundred characters. */
    public CharSequence ahead() throws IOException {
        return ahead(LOOKAHEAD);
    }

    /** The next characters, or fewer at the end of the input. */
    CharSequence ahead(int count) throws IOException {
        peek(count - 1);
        return CharBuffer.wrap(window, index, Math.min(count, limit - index));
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
        char[] chars = window;
        int end = index;
        while (chars[end] < table.length && table[chars[end]]) {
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
        return new String(window, index - count, count);
    }

    /** Takes the character that {@link #peek()} has shown. CRLF is taken as one. */
    public char take() throws IOException {
        char c = window[index];
        if (c >= Character.MIN_SURROGATE) {
            noteRareCharacter(c);
        }
        index++;
        if (isLineEnd(c)) {
            if (c == '\r' && peek() == '\n') {
                index++;
            }
            startLine();
        }
        return c;
    }

    private void startLine() {
        line++;
        lineOffset = offset();
    }

    private void noteRareCharacter(char c) throws IOException {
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
                startLine();
            } else if (isLineEnd(c) || (Blanks.isBlank(c) && !isAtHole())) {
                take();
            } else if (c == '%' && offset() == lineOffset) {
                while (!isAtLineEnd()) {
                    index++;
                }
            } else {
                return c;
            }
        }
    }

    private boolean fill(int wanted) throws IOException {
        while (!exhausted && index + wanted > limit) {
            if (window.length - limit <= wanted) {
                makeRoom();
            }
            int old = limit;
            readMore();
            narrow(old);
        }
        window[limit] = SENTINEL;
        bytes[limit] = (byte) SENTINEL;
        return index + wanted <= limit;
    }

    /** Copies the new characters to the bytes. The encoder does that many times faster than a loop. */
    private void narrow(int from) {
        for (int next = from; next < limit; ) {
            CharBuffer rest = CharBuffer.wrap(window, next, limit - next);
            narrower.encode(rest, ByteBuffer.wrap(bytes, next, limit - next), false);
            for (next = rest.position(); next < limit && window[next] > '~'; next++) {
                bytes[next] = WIDE;
            }
        }
    }

    /** The window starts small, for one short game, and shrinks again after a long one. */
    private void makeRoom() {
        int start = keepsAll() ? (int) (keptOffset - windowOffset) : index;
        int held = limit - start;
        int needed = held + 2 * Math.min(window.length, READ / 2);
        char[] target = needed > window.length || window.length > 8L * needed ? new char[needed + held / 2] : window;
        System.arraycopy(window, start, target, 0, held);
        byte[] targetBytes = target == window ? bytes : new byte[target.length + EightBytes.SLACK];
        System.arraycopy(bytes, start, targetBytes, 0, held);
        window = target;
        bytes = targetBytes;
        words = littleEndian(bytes);
        windowOffset += start;
        limit = held;
        index -= start;
    }

    /** Any thread may call this to read some of the input ahead. It returns false if no more is needed now. */
    public boolean prefetch() {
        return source.prefetch();
    }

    private void readMore() throws IOException {
        try {
            int count = source.read(window, limit, window.length - 1 - limit);
            exhausted = count < 0;
            limit += Math.max(count, 0);
        } catch (CharacterCodingException fromStrictReader) {
            window[limit++] = Undecoded.MARK;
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
