package dev.sissa.chess.pgn.input;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@code [%name argument]} within a comment.
 *
 * @param start the index of its opening bracket
 * @param nameEnd the index after its name
 * @param end the index after its closing bracket
 */
public record Command(String comment, int start, int nameEnd, int end) {
    public static final String CLOCK = "clk";
    public static final String ELAPSED = "emt";
    public static final String EVALUATION = "eval";
    public static final String SQUARES = "csl";
    public static final String ARROWS = "cal";

    private static final Pattern REST_OF_NAME = Pattern.compile("[\\w-]*\\w(?=\\s++[^:.,/\\]])");

    /** The first command at or after an index, or null. */
    public static @Nullable Command find(String comment, int from) {
        for (int start = indexOfOpener(comment, from); start >= 0; start = indexOfOpener(comment, start + 1)) {
            int nameEnd = endOfName(comment, start + 2);
            boolean named =
                    nameEnd > start + 2 || (nameEnd < comment.length() && Character.isDigit(comment.charAt(nameEnd)));
            int close = named ? closingBracket(comment, nameEnd, true) : -1;
            close = named && close < 0 ? closingBracket(comment, nameEnd, false) : close;
            if (close >= 0) {
                return new Command(comment, start, nameEnd, close + 1);
            }
        }
        return null;
    }

    /** Finds {@code [%} by its percent sign, since the JDK is fastest at finding one character. */
    public static int indexOfOpener(String comment, int from) {
        if (from == 0 && comment.startsWith("[%")) {
            return 0;
        }
        int percent = comment.indexOf('%', from + 1);
        while (percent > 0 && comment.charAt(percent - 1) != '[') {
            percent = comment.indexOf('%', percent + 1);
        }
        return percent > 0 ? percent - 1 : -1;
    }

    /** The commands of a comment. */
    public static List<Command> in(String comment) {
        List<Command> found = new ArrayList<>();
        for (Command command = find(comment, 0); command != null; command = find(comment, command.end)) {
            found.add(command);
        }
        return found;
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
        return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    /** Brackets within quotes are text, unless the quotes do not pair up. */
    private static int closingBracket(String comment, int from, boolean heedQuotes) {
        boolean quoted = false;
        for (int i = from; i < comment.length(); i++) {
            char c = comment.charAt(i);
            quoted ^= heedQuotes && c == '"';
            if ((c == '[' || c == ']') && (!quoted || comment.startsWith("[%", i))) {
                return c == ']' ? i : -1;
            }
        }
        return -1;
    }

    public String name() {
        return comment.substring(start + 2, nameEnd);
    }

    public boolean isNamed(String name) {
        return nameEnd - (start + 2) == name.length() && comment.startsWith(name, start + 2);
    }

    public String argument() {
        return comment.substring(nameEnd, end - 1).trim();
    }

    /** The command as it is written, with its brackets. */
    public String text() {
        return comment.substring(start, end);
    }

    /** The argument as a time, or null. */
    public @Nullable Duration time() {
        return ClockTime.parse(comment, nameEnd, end - 1);
    }

    /** The argument as an evaluation, or null. */
    public @Nullable Score score() {
        return Score.parse(argument());
    }

    /** Whether this is one of the commands for times and scores, but says nothing that can be read as one. */
    public boolean isUnreadable() {
        return switch (name()) {
            case CLOCK, ELAPSED -> time() == null;
            case EVALUATION -> score() == null;
            default -> false;
        };
    }
}
