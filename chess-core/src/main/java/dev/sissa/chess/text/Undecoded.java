package dev.sissa.chess.text;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/**
 * Bytes that do not decode. Marking them, where a strict decoder would give up, lets an error name their game or line and
 * spare the rest of the file.
 */
public final class Undecoded {
    /** Half a surrogate pair, which no decoder gives for good bytes. */
    public static final char MARK = '\uDFFF';

    private Undecoded() {}

    public static CharsetDecoder decoder(Charset charset) {
        return charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(MARK));
    }

    public static Reader marking(InputStream bytes, Charset charset) {
        return new InputStreamReader(bytes, decoder(charset));
    }

    /** The index of the first half of a surrogate pair that stands alone, or -1. */
    public static int indexIn(String text) {
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (isHalfAPair(text.codePointAt(i))) {
                return i;
            }
        }
        return -1;
    }

    /** The text with U+FFFD for each of those. */
    public static String replaced(String text) {
        StringBuilder mended = new StringBuilder(text.length());
        text.codePoints().forEach(c -> mended.appendCodePoint(isHalfAPair(c) ? '\uFFFD' : c));
        return mended.toString();
    }

    private static boolean isHalfAPair(int codePoint) {
        return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
    }
}
