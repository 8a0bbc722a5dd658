package dev.sissa.chess.text;

import java.util.Locale;

/** Keeps a message to one short line that is safe to log, whatever input it quotes. */
public final class OneLine {
    private static final int LONGEST_MESSAGE = 400;
    private static final int LONGEST_QUOTE = 40;
    private static final String CUT = "...";

    private OneLine() {}

    /** A whole message. One that is too long loses its middle, since the ends say what failed and why. */
    public static String of(String message) {
        return around(message, 0, LONGEST_MESSAGE).equals(message) ? message : withoutMiddle(message);
    }

    /** The beginning of some input, to be part of a message. */
    public static String quote(String input) {
        return around(input, 0, LONGEST_QUOTE);
    }

    /** The input near an index, in about so many characters. */
    public static String around(String input, int index, int width) {
        int start = reachBack(input, Math.max(0, Math.min(index, input.length())), width / 2);
        int end = reachOn(input, start, width);
        return (start > 0 ? CUT : "") + escaped(input, start, end) + (end < input.length() ? CUT : "");
    }

    private static String withoutMiddle(String message) {
        int headEnd = reachOn(message, 0, LONGEST_MESSAGE / 2);
        int tailStart = Math.max(headEnd, reachBack(message, message.length(), LONGEST_MESSAGE / 2 - CUT.length()));
        return escaped(message, 0, headEnd)
                + (tailStart > headEnd ? CUT : "")
                + escaped(message, tailStart, message.length());
    }

    private static int reachOn(String text, int start, int width) {
        int end = start;
        int left = width;
        while (end < text.length() && (left -= shown(text.codePointAt(end)).length()) >= 0) {
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }

    private static int reachBack(String text, int end, int width) {
        int start = end;
        int left = width;
        while (start > 0 && (left -= shown(text.codePointBefore(start)).length()) >= 0) {
            start = text.offsetByCodePoints(start, -1);
        }
        return start;
    }

    private static String escaped(String text, int start, int end) {
        StringBuilder line = new StringBuilder();
        text.substring(start, end).codePoints().forEach(character -> line.append(shown(character)));
        return line.toString();
    }

    private static String shown(int character) {
        return switch (character) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default ->
                isVisible(character)
                        ? new String(Character.toChars(character))
                        : String.format(Locale.ROOT, "\\u%04X", character);
        };
    }

    private static boolean isVisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.SURROGATE -> false;
            default -> true;
        };
    }
}
