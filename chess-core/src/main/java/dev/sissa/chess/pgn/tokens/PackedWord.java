package dev.sissa.chess.pgn.tokens;

/** Short words as numbers, so that reading a move makes no string. */
public final class PackedWord {
    private PackedWord() {}

    /** Up to eight ASCII characters, a byte each, with the last one lowest; 0 for any other text. */
    public static long of(String text) {
        long packed = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (i == Long.BYTES || c == 0 || c > '~') {
                return 0;
            }
            packed = append(packed, c);
        }
        return packed;
    }

    static long append(long packed, char c) {
        return packed << Byte.SIZE | c;
    }
}
