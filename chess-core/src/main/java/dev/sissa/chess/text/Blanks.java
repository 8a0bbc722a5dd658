package dev.sissa.chess.text;

/** The characters that part words and mean nothing else, in every format that the library reads. */
public final class Blanks {
    /** Begins many files, and so turns up inside those that were joined from several. */
    public static final char BYTE_ORDER_MARK = '\uFEFF';

    /** The blanks as the inside of a regular expression's character class. */
    public static final String CLASS = "\\x00\\t-\\r\\x1A\\x1C-\\x1F\\p{Z}\\u200B\\uFEFF";

    private static final char NUL = 0;
    private static final char CONTROL_Z = 0x1A;
    private static final char ZERO_WIDTH_SPACE = '\u200B';

    private Blanks() {}

    /**
     * Whether a character is white space of any kind, an invisible one that copying leaves behind, or the NUL or Ctrl-Z
     * with which old programs end a text. No negative number is a blank, so a reader may pass its mark for the end.
     */
    public static boolean isBlank(int c) {
        return c <= ' '
                ? c == ' ' || c == NUL || c == CONTROL_Z || (c > 0 && Character.isWhitespace(c))
                : c > '~' && (Character.isSpaceChar(c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE);
    }

    /** The index of the first character at or after an index that is no blank, or the length of the text. */
    public static int skip(CharSequence text, int index) {
        int next = index;
        while (next < text.length() && isBlank(text.charAt(next))) {
            next++;
        }
        return next;
    }

    /** The text without the blanks at its ends. */
    public static String strip(String text) {
        int start = skip(text, 0);
        int end = text.length();
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }
}
