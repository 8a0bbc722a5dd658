package dev.sissa.chess.tablebase;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

/**
 * Numbers the leading group of an ending with pawns: all the pawns of one colour. The <em>leading pawn</em> is the one
 * nearest to an edge, and then to the first rank. It is mirrored to the files a to d, and its file selects a section of the
 * table.
 */
final class LeadingPawns {
    static final int SQUARES = 48;

    private static final int A2 = 8;
    private static final int A8 = 56;

    /** Counts down from 47 along a2, h2, a3, h3 and so on to e7. The leading pawn has the highest. */
    private static final byte[] EDGE_NUMBERS = new byte[64];

    static {
        byte next = SQUARES;
        for (int file = 0; file < 4; file++) {
            for (int square = A2 + file; square < A8; square += 8) {
                EDGE_NUMBERS[square] = --next;
                EDGE_NUMBERS[square ^ Mirroring.FILES] = --next;
            }
        }
    }

    private LeadingPawns() {}

    static int leadingPawn(long pawns) {
        int leader = first(pawns);
        for (long rest = withoutFirst(pawns); rest != 0; rest = withoutFirst(rest)) {
            if (EDGE_NUMBERS[first(rest)] > EDGE_NUMBERS[leader]) {
                leader = first(rest);
            }
        }
        return leader;
    }

    /** The number of placements with the leading pawn on a file. */
    static int size(int file, int pawns) {
        return placementsBehind(A8 + file, pawns);
    }

    /** The number of pawns whose leading pawn is on the files a to d. */
    static int number(long pawns) {
        int leader = leadingPawn(pawns);
        long others = 0;
        for (long rest = pawns ^ bit(leader); rest != 0; rest = withoutFirst(rest)) {
            others |= bit(EDGE_NUMBERS[first(rest)]);
        }
        return placementsBehind(leader, bitCount(pawns)) + Combinations.number(others, 0);
    }

    /** The number of placements with the leading pawn on this square's file, at a lower rank. */
    private static int placementsBehind(int square, int pawns) {
        int placements = 0;
        for (int behind = square - 8; behind >= A2; behind -= 8) {
            placements += Combinations.count(EDGE_NUMBERS[behind], pawns - 1);
        }
        return placements;
    }
}
