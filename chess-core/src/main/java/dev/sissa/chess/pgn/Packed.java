package dev.sissa.chess.pgn;

/** Short words as numbers, so that reading a move makes no string. */
final class Packed {
    private Packed() {}

    /** Up to eight ASCII characters, a byte each, with the last one lowest; 0 for any other text. */
    static long of(String text) {
        long packed = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (i == Long.BYTES || c == 0 || c > '~') {
                return 0;
            }
            packed = packed << Byte.SIZE | c;
        }
        return packed;
    }

    static int length(long packed) {
        return Long.BYTES - Long.numberOfLeadingZeros(packed) / Byte.SIZE;
    }

    static String text(long packed) {
        char[] text = new char[length(packed)];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) (byte) (packed >>> (Byte.SIZE * (text.length - 1 - i)));
        }
        return new String(text);
    }
}
