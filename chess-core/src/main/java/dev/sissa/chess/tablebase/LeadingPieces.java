package dev.sissa.chess.tablebase;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.tablebase.Combinations.reduced;

import dev.sissa.chess.internal.Attacks;

/**
 * Numbers the leading group of a pawnless ending: three unique pieces, or else the two kings. The first is mirrored into
 * the triangle a1-d1-d4, and the first that is off the diagonal a1-h8 is mirrored to below it.
 */
final class LeadingPieces {
    static final int PAIRS = 462;

    private static final long BELOW_DIAGONAL = 0x0080C0E0F0F8FCFEL;
    private static final long CORNER_BELOW_DIAGONAL = 0x080C0EL;
    private static final int SQUARES_BELOW = 28;
    private static final int CORNER_SQUARES_BELOW = 6;
    private static final int CORNER_SQUARES_ON = 4;

    // Triples are sorted by the first piece that is off the diagonal. These are the numbers at which each kind starts.
    private static final int SECOND_IS_OFF = CORNER_SQUARES_BELOW * 63 * 62;
    private static final int THIRD_IS_OFF = SECOND_IS_OFF + CORNER_SQUARES_ON * SQUARES_BELOW * 62;
    private static final int NONE_IS_OFF = THIRD_IS_OFF + CORNER_SQUARES_ON * 7 * SQUARES_BELOW;
    static final int TRIPLES = NONE_IS_OFF + CORNER_SQUARES_ON * 7 * 6;

    private static final int[] CORNER = {1, 2, 3, 10, 11, 19, 0, 9, 18, 27};
    private static final short[] PAIR_NUMBERS = numberPairs();

    private LeadingPieces() {}

    private static short[] numberPairs() {
        short[] numbers = new short[32 * 64];
        short next = 0;
        for (boolean bothOnDiagonal : new boolean[] {false, true}) {
            for (int first : CORNER) {
                for (int second = 0; second < 64; second++) {
                    boolean apart = !contains(Attacks.king(first) | bit(first), second);
                    boolean canonical = height(first) < 0 || height(second) <= 0;
                    if (apart && canonical && bothOnDiagonal == (height(first) == 0 && height(second) == 0)) {
                        numbers[64 * first + second] = next++;
                    }
                }
            }
        }
        return numbers;
    }

    /** The mirroring into the canonical position. For two kings, give the second twice. */
    static int mirroring(int first, int second, int third) {
        int toCorner = Mirroring.toQueenside(first) + Mirroring.toLowerHalf(first);
        // Each term outweighs those after it, so the sum has the sign of the first that is off the diagonal.
        int side = 64 * height(first ^ toCorner) + 8 * height(second ^ toCorner) + height(third ^ toCorner);
        return toCorner + (side > 0 ? Mirroring.DIAGONAL : 0);
    }

    /** The number of two kings in the canonical position. */
    static int number(int first, int second) {
        return PAIR_NUMBERS[64 * first + second];
    }

    /** The number of three pieces in the canonical position. */
    static int number(int first, int second, int third) {
        int thirdSquare = reduced(third, bit(first) | bit(second));
        if (height(first) != 0) {
            return (placeAmong(CORNER_BELOW_DIAGONAL, first) * 63 + reduced(second, bit(first))) * 62 + thirdSquare;
        }
        if (height(second) != 0) {
            return SECOND_IS_OFF
                    + (rank(first) * SQUARES_BELOW + placeAmong(BELOW_DIAGONAL, second)) * 62
                    + thirdSquare;
        }
        int twoRanks = rank(first) * 7 + reduced(rank(second), bit(rank(first)));
        if (height(third) != 0) {
            return THIRD_IS_OFF + twoRanks * SQUARES_BELOW + placeAmong(BELOW_DIAGONAL, third);
        }
        return NONE_IS_OFF + twoRanks * 6 + reduced(rank(third), bit(rank(first)) | bit(rank(second)));
    }

    private static int placeAmong(long squares, int square) {
        return reduced(square, ~squares);
    }

    /** How far a square is above the diagonal; negative below it. */
    private static int height(int square) {
        return rank(square) - (square & 7);
    }

    private static int rank(int square) {
        return square >>> 3;
    }
}
