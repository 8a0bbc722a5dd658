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

    private static final int WINDOW = 1 << 13;
    private static final int LOOKAHEAD = 128;
    private static final String BAD_BYTES = "the bytes here do not decode in the charset used, which is UTF-8 unless"
            + " one is given; name the right one, such as ISO-8859-1, with PgnReader.open(path, charset)";

    private final Reader source;
    private final Consumer<Remark> onBadBytes;
    private final char[] window = new char[WINDOW];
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
        for (int c = 0; c < table.length; c++) {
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
        for (int i = 0; i < text.length(); i++) {
            if (peek(i) != text.charAt(i)) {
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
        return ahead().toString().lines().findFirst().orElse("").replace(UNDECODED, '\uFFFD');
    }

    private CharSequence ahead() throws IOException {
        int length = available();
        return CharBuffer.wrap(window, index, length);
    }

    private int available() throws IOException {
        return index + LOOKAHEAD <= limit || fill(LOOKAHEAD) ? LOOKAHEAD : limit - index;
    }

    /** How many of the next characters are in a table. A long run is reported a part at a time. */
    int run(boolean[] table) throws IOException {
        int most = available();
        int length = 0;
        while (length < most && window[index + length] < table.length && table[window[index + length]]) {
            length++;
        }
        return length;
    }

    /** The next characters that are in a table, a byte each; 0 if they do not fit or may go on beyond ASCII. */
    long packedRun(boolean[] table) throws IOException {
        int most = Math.min(available(), Long.BYTES);
        long packed = 0;
        for (int i = 0; i < most; i++) {
            char c = window[index + i];
            if (c >= table.length) {
                return 0;
            }
            if (!table[c]) {
                return packed;
            }
            packed = packed << Byte.SIZE | c;
        }
        return 0;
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
        while (true) {
            int c = peek();
            if (c == ' ') {
                index++;
            } else if (Text.isBlank(c)) {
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
        return index + wanted <= limit;
    }

    private void readMore() throws IOException {
        try {
            int count = source.read(window, limit, window.length - limit);
            exhausted = count < 0;
            limit += Math.max(count, 0);
        } catch (CharacterCodingException fromStrictReader) {
            window[limit++] = UNDECODED;
            exhausted = true;
            abandoned = true;
        }
    }
}
