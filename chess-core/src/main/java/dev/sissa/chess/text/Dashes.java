package dev.sissa.chess.text;

/** The hyphen, and what word processors turn it into. */
public final class Dashes {
    /** The dashes as the inside of a regular expression's character class. */
    public static final String CLASS = "\\p{Pd}−";

    private static final char MINUS_SIGN = '−';

    private Dashes() {}

    /** Whether a character is a hyphen, a dash of any length or the minus sign. */
    public static boolean isDash(int c) {
        return c == '-' || (c > '~' && (c == MINUS_SIGN || Character.getType(c) == Character.DASH_PUNCTUATION));
    }

    /** The text with a hyphen in the place of each dash. */
    public static String plain(String text) {
        String plain = text;
        for (int i = 0; i < text.length(); i++) {
            if (isDash(plain.charAt(i))) {
                plain = plain.replace(plain.charAt(i), '-');
            }
        }
        return plain;
    }
}
