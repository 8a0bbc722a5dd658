package dev.sissa.chess.pgn;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** The characters of the input through a small window, with the line and column of the next one. */
final class Cursor {
    static final int END = -1;

    /** Stands for bytes that do not decode. It is half a surrogate pair, which no decoder gives for good bytes. */
    static final char UNDECODED = '\uDFFF';

    /** Follows the last character and is in no table. A loop that needs no count starts up much faster on short runs. */
    private static final char SENTINEL = 0;

    private static final int WINDOW = 1 << 13;

    /** Enough to see past the longest tag name to its quote. */
    private static final int LOOKAHEAD = 2 * Limits.WORD;

    private static final String BAD_BYTES = "the bytes here do not decode in the charset used, which is UTF-8 unless"
            + " one is given; name the right one, such as ISO-8859-1 or UTF-16, with PgnReader.open(path, charset)";

    private final Reader source;
    private final Consumer<Remark> onBadBytes;
    private final char[] window = new char[WINDOW + 1];
    private int index;
    private int limit;
    private boolean exhausted;
    private boolean abandoned;

    private long windowOffset;
    private long lineOffset;
    private long line = 1;
    private long pairOffset = -1;

    Cursor(Reader source, Consumer<Remark> onBadBytes) {
        this.source = source;
        this.onBadBytes = onBadBytes;
    }

    /** A table for {@link #run} of the ASCII characters that pass a test. */
    static boolean[] ascii(IntPredicate test) {
        boolean[] table = new boolean[128];
        for (int c = SENTINEL + 1; c < table.length; c++) {
            table[c] = test.test(c);
        }
        return table;
    }

    /** How many characters came before the next one. */
    long offset() {
        return windowOffset + index;
    }

    long line() {
        return line;
    }

    int column() {
        return (int) Math.min(offset() - lineOffset + 1, Integer.MAX_VALUE);
    }

    Place place() {
        return new Place(line, column());
    }

    int peek() throws IOException {
        return index < limit || fill(1) ? window[index] : END;
    }

    int peek(int ahead) throws IOException {
        return index + ahead < limit || fill(ahead + 1) ? window[index + ahead] : END;
    }

    boolean isAtLineEnd() throws IOException {
        int c = peek();
        return c == END || Text.isLineEnd(c);
    }

    boolean isAt(String text) throws IOException {
        return isAt(text, 0);
    }

    boolean isAt(String text, int ahead) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            if (peek(ahead + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    boolean isAt(Pattern pattern) throws IOException {
        return pattern.matcher(ahead()).lookingAt();
    }

    /** The start of what remains of the line, to quote in a message. */
    String excerpt() throws IOException {
        return ahead().toString().split("[\r\n]", 2)[0].replace(UNDECODED, '\uFFFD');
    }

    private CharSequence ahead() throws IOException {
        lookAhead();
        return CharBuffer.wrap(window, index, Math.min(LOOKAHEAD, limit - index));
    }

    private void lookAhead() throws IOException {
        if (index + LOOKAHEAD > limit) {
            fill(LOOKAHEAD);
        }
    }

    /** How many of the next characters are in a table. A long run is reported a part at a time. */
    int run(boolean[] table) throws IOException {
        lookAhead();
        int end = index;
        while (window[end] < table.length && table[window[end]]) {
            end++;
        }
        return end - index;
    }

    /** The next characters that are in a table, {@link Packed}; 0 if they do not fit or the run may go on. */
    long packedRun(boolean[] table) throws IOException {
        lookAhead();
        long packed = 0;
        int end = index;
        char c = window[end];
        while (c < table.length && table[c]) {
            packed = packed << Byte.SIZE | c;
            c = window[++end];
        }
        return c < table.length && c != SENTINEL && end - index <= Long.BYTES ? packed : 0;
    }

    /** Passes characters that have been looked at, and are ASCII but no line end. */
    void skip(int count) {
        index += count;
    }

    /** Takes characters that {@link #skip} could pass. */
    String take(int count) {
        index += count;
        return new String(window, index - count, count);
    }

    /** Takes the character that {@link #peek()} has shown. CRLF is taken as one. */
    char take() throws IOException {
        char c = window[index];
        if (c >= Character.MIN_SURROGATE) {
            noteRareCharacter(c);
        }
        index++;
        if (Text.isLineEnd(c)) {
            if (c == '\r' && peek() == '\n') {
                index++;
            }
            line++;
            lineOffset = offset();
        }
        return c;
    }

    private void noteRareCharacter(char c) throws IOException {
        if (c == Text.BYTE_ORDER_MARK && offset() == lineOffset) {
            lineOffset++;
        } else if (Character.isHighSurrogate(c) && Character.isLowSurrogate((char) peek(1))) {
            pairOffset = offset() + 1;
        } else if (Character.isSurrogate(c) && offset() != pairOffset) {
            String advice = abandoned ? "; the Reader that was given cannot go on" : "";
            onBadBytes.accept(new Remark(place(), "\uFFFD", BAD_BYTES + advice));
        }
    }

    /** Passes blanks and the lines that {@code %} escapes, and returns what comes next. */
    int skipBlanks() throws IOException {
        index += window[index] == ' ' ? 1 : 0;
        char next = window[index];
        return next > '%' && next <= '~' ? next : skipAnyBlanks();
    }

    private int skipAnyBlanks() throws IOException {
        while (true) {
            int c = peek();
            if (Text.isBlank(c)) {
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
        if (!exhausted) {
            System.arraycopy(window, index, window, 0, limit - index);
            windowOffset += index;
            limit -= index;
            index = 0;
        }
        while (!exhausted && limit < wanted) {
            readMore();
        }
        window[limit] = SENTINEL;
        return index + wanted <= limit;
    }

    private void readMore() throws IOException {
        try {
            int count = source.read(window, limit, WINDOW - limit);
            exhausted = count < 0;
            limit += Math.max(count, 0);
        } catch (CharacterCodingException fromStrictReader) {
            window[limit++] = UNDECODED;
            exhausted = true;
            abandoned = true;
        }
    }
}
