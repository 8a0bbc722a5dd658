package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.CharWindow;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises, by how it begins, an input that is no text at all. Read on, it would be thousands of bad games. */
final class NotText {
    private static final Problem BINARY = new Problem(ProblemKind.NOT_PGN, Location.START, "", "the input is not text")
            .advising("if it is compressed, pass a stream that decompresses it to PgnReader.of(stream, options)");
    private static final Problem WIDE = new Problem(
                    ProblemKind.NOT_PGN,
                    Location.START,
                    "",
                    "the input is not text in this charset: it is full of NUL characters, as when bytes"
                            + " in UTF-16 do not decode as such")
            .advising("name the charset with PgnReader.open(path, charset)");

    /** One random byte in ten is a control character. */
    private static final int MOST_CHARACTERS_A_CONTROL = 40;

    private static final String STRING = "\"(?:[^\"\\\\]++|\\\\.)*+";

    /** An object with its first value, an array of objects or strings, PGN in a string, or an empty object or array. */
    private static final Pattern JSON =
            Pattern.compile("\\{\\s*+" + STRING + "\"\\s*+:\\s*+(?:[\"{\\[]|[\\w.+-]++\\s*+[,}])"
                    + "|\\[\\s*+[{\"]|\"\\[\\w++ \\\\\"|(?:\\{\\s*+\\}|\\[\\s*+\\])\\s*+\\z");

    /** A comment or a title that only resembles JSON, since it ends outside any string and a game follows it. */
    private static final Pattern HEADING =
            Pattern.compile("[{\\[](?:[^\"{}\\]]++|\"[^\"}]*+\")*+[}\\]]\\s*+(?:\\[\\w|1\\.)");

    private NotText() {}

    /** Whether JSON is next, with which a server may answer instead of PGN. An object would pass for a comment. */
    static boolean isAtJson(CharWindow window) throws IOException {
        int next = window.peek();
        return (next == '{' || next == '[' || next == '"') && window.isAt(JSON);
    }

    static boolean isAtHeading(CharWindow window) throws IOException {
        return window.isAt(HEADING);
    }

    /** Why the beginning of an input shows that it is no text, or null if it does not. */
    static @Nullable Problem reason(String beginning) {
        long nuls = beginning.chars().filter(c -> c == 0).count();
        long controls = beginning
                .chars()
                .filter(c -> c > 0 && c < ' ' && (c < '\t' || c > '\r'))
                .count();
        if (3 * nuls > beginning.length() && !beginning.contains("\0\0\0\0")) {
            return WIDE;
        }
        return controls > 1 && controls * MOST_CHARACTERS_A_CONTROL > beginning.length() ? BINARY : null;
    }
}
