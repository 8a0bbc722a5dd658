package dev.sissa.chess.codec;

import static dev.sissa.chess.internal.Bitboards.FILE_A;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads the eight ranks of a FEN without a branch on each character, which makes {@code fromFen} twice as fast. It checks them as a whole
 * afterwards, and leaves every fault and every promoted piece to {@link FenReader}.
 */
final class PlainRanks {
    // The kinds of character that follow the numbers of the pieces.
    private static final int DIGIT = Pieces.NONE;
    private static final int SLASH = DIGIT + 1;
    private static final int OTHER = SLASH + 1;
    private static final int KINDS = 16;

    /** For each character of Latin-1: its kind, plus {@link #KINDS} times the squares that it fills. */
    private static final short[] MEANINGS = new short[256];

    static {
        Arrays.fill(MEANINGS, (short) OTHER);
        for (int piece = 0; piece < Pieces.NONE; piece++) {
            MEANINGS[Pieces.LETTERS.charAt(piece)] = (short) (piece + KINDS);
        }
        for (int squares = 1; squares <= 8; squares++) {
            MEANINGS['0' + squares] = (short) (DIGIT + KINDS * squares);
        }
        MEANINGS['/'] = SLASH;
    }

    private PlainRanks() {}

    /** Returns the ranks in the first characters of a text, or null unless they are plain and right. */
    static @Nullable Placement read(String text, int length) {
        // Squares are numbered here as FEN writes them, from a8.
        long[] squaresOf = new long[KINDS];
        int square = 0;
        for (int i = 0; i < length; i++) {
            char character = text.charAt(i);
            int meaning = character < MEANINGS.length ? MEANINGS[character] : OTHER;
            squaresOf[meaning & (KINDS - 1)] |= 1L << square;
            square += meaning >>> 4;
        }
        Placement turned = Placement.of(squaresOf);
        long gaps = FenWriter.gapStarts(turned.occupied());
        boolean right = square == 64
                && squaresOf[OTHER] == 0
                && squaresOf[SLASH] == FILE_A << 8
                && squaresOf[DIGIT] == gaps
                && length == bitCount(turned.occupied() | gaps) + 7;
        return right ? turned.flipped() : null;
    }
}
