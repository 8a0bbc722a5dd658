package dev.sissa.chess.pgn;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The four results and their spellings. */
final class Results {
    static final String UNKNOWN = "*";
    static final String EXPECTED = "expected 1-0, 0-1, 1/2-1/2 or *";

    private static final Pattern DASH = Pattern.compile("\\h?[\\p{Pd}−:]\\h?");

    private Results() {}

    /** The result as export format writes it, or null if the text is none. */
    static @Nullable String standardSpelling(String text) {
        String result = withPlainDash(text);
        return result != null
                ? result
                : withPlainDash(DASH.matcher(text.strip()).replaceFirst("-"));
    }

    private static @Nullable String withPlainDash(String text) {
        return switch (text) {
            case "1-0" -> "1-0";
            case "0-1" -> "0-1";
            case "1/2-1/2", "1/2", "½-½", "½" -> "1/2-1/2";
            case UNKNOWN -> UNKNOWN;
            default -> null;
        };
    }
}
