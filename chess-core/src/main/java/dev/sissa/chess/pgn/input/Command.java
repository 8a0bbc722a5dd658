package dev.sissa.chess.pgn.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@code [%name argument]} within a comment.
 *
 * @param start the index of its opening bracket
 * @param end the index after its closing bracket
 */
public record Command(String name, String argument, int start, int end) {
    public static final String CLOCK = "clk";
    public static final String ELAPSED = "emt";
    public static final String EVALUATION = "eval";
    public static final String SQUARES = "csl";
    public static final String ARROWS = "cal";

    private static final Pattern REST_OF_NAME = Pattern.compile("[\\w-]*\\w(?=\\s++[^:.,/\\]])");

    /** The first command at or after an index, or null. */
    public static @Nullable Command find(String comment, int from) {
        for (int start = comment.indexOf("[%", from); start >= 0; start = comment.indexOf("[%", start + 1)) {
            int nameEnd = endOfName(comment, start + 2);
            boolean named =
                    nameEnd > start + 2 || (nameEnd < comment.length() && Character.isDigit(comment.charAt(nameEnd)));
            int close = named ? closingBracket(comment, nameEnd, true) : -1;
            close = named && close < 0 ? closingBracket(comment, nameEnd, false) : close;
            if (close >= 0) {
                return new Command(
                        comment.substring(start + 2, nameEnd),
                        comment.substring(nameEnd, close).trim(),
                        start,
                        close + 1);
            }
        }
        return null;
    }

    /**
     * Some programs leave out the space before a number, as in {@code [%clk0:03:00]}. So digits belong to the name only
     * if a separate argument follows them, as in {@code [%clk2 0:03:00]}.
     */
    private static int endOfName(String comment, int start) {
        int end = start;
        while (end < comment.length() && isLetterOrUnderscore(comment.charAt(end))) {
            end++;
        }
        if (end == comment.length() || comment.charAt(end) == ' ') {
            return end;
        }
        Matcher rest = REST_OF_NAME.matcher(comment).region(end, comment.length());
        return rest.lookingAt() ? rest.end() : end;
    }

    private static boolean isLetterOrUnderscore(char c) {
        return c == '_' || (c <= 'z' && Character.isLetter(c));
    }

    /** Brackets within quotes are text, unless the quotes do not pair up. */
    private static int closingBracket(String comment, int from, boolean heedQuotes) {
        boolean quoted = false;
        for (int i = from; i < comment.length(); i++) {
            char c = comment.charAt(i);
            quoted ^= heedQuotes && c == '"';
            if ((!quoted && (c == '[' || c == ']')) || comment.startsWith("[%", i)) {
                return c == ']' ? i : -1;
            }
        }
        return -1;
    }

    /** Whether this is one of the commands for times and scores, but says nothing that can be read as one. */
    public boolean isUnreadable() {
        return switch (name) {
            case CLOCK, ELAPSED -> ClockTime.parse(argument) == null;
            case EVALUATION -> Score.parse(argument) == null;
            default -> false;
        };
    }
}
