package dev.sissa.chess.pgn.games;

import org.jspecify.annotations.Nullable;

/** Recognises, by how it begins, an input that is no text at all. Read on, it would be thousands of bad games. */
final class NotText {
    private static final String BINARY =
            "the input is not text; if it is compressed, pass a stream that decompresses it"
                    + " to PgnReader.of(stream, charset)";
    private static final String WIDE =
            "the input is not text in this charset: it is full of NUL characters, as when bytes"
                    + " in UTF-16 do not decode as such; name the charset with PgnReader.open(path, charset)";

    /** One random byte in ten is a control character. */
    private static final int MOST_CHARACTERS_A_CONTROL = 40;

    private NotText() {}

    /** Why the beginning of an input shows that it is no text, or null if it does not. */
    static @Nullable String reason(CharSequence beginning) {
        long nuls = beginning.chars().filter(c -> c == 0).count();
        long controls = beginning
                .chars()
                .filter(c -> c > 0 && c < ' ' && (c < '\t' || c > '\r'))
                .count();
        if (3 * nuls > beginning.length() && !beginning.toString().contains("\0\0\0\0")) {
            return WIDE;
        }
        return controls > 1 && controls * MOST_CHARACTERS_A_CONTROL > beginning.length() ? BINARY : null;
    }
}
