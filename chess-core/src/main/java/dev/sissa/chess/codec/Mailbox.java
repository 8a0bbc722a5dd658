package dev.sissa.chess.codec;

import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Pieces;
import dev.sissa.chess.internal.Placement;

/**
 * The number of the piece on each occupied square, in four bits. To make these for all squares at once, and then read one
 * for each piece, saves a third of {@code toBytes} and nearly half of {@code toFen}, against {@link Placement#pieceAt}.
 */
final class Mailbox {
    private static final long EVERY_FOURTH = 0x1111111111111111L;

    /** The word at index i has the squares i, i + 4, i + 8 and so on. */
    private final long[] words = new long[4];

    Mailbox(Placement placement) {
        long kings = placement.ofType(MoveCode.KING);
        long rooks = placement.ofType(MoveCode.ROOK);
        // These three sets are the bits of each type's number.
        long ones = placement.knights() | rooks | kings;
        long twos = placement.ofType(MoveCode.BISHOP) | rooks;
        long fours = placement.ofType(MoveCode.QUEEN) | kings;
        for (int i = 0; i < words.length; i++) {
            words[i] = (ones >>> i & EVERY_FOURTH)
                    + 2 * (twos >>> i & EVERY_FOURTH)
                    + 4 * (fours >>> i & EVERY_FOURTH)
                    + Pieces.TYPES * (placement.black() >>> i & EVERY_FOURTH);
        }
    }

    int at(int square) {
        return (int) (words[square & 3] >>> (square & ~3)) & 0xF;
    }

    /** Gives some squares another number. */
    void put(long squares, int number) {
        for (long rest = squares; rest != 0; rest = withoutFirst(rest)) {
            int square = first(rest);
            words[square & 3] ^= (long) (at(square) ^ number) << (square & ~3);
        }
    }
}
