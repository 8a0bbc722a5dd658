package dev.sissa.chess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces that both players hold in Crazyhouse. This is no record, because Spark's Kryo cannot copy records. */
final class Pockets {
    static final Pockets EMPTY = new Pockets(0);

    /** With the kings, these would fill the board. No move adds to the pieces in play, so no count can overflow. */
    static final int MOST_PIECES = 62;

    /** The types that a pocket can hold, in the order in which FEN writes them. */
    static final List<PieceType> TYPES =
            List.of(PieceType.QUEEN, PieceType.ROOK, PieceType.BISHOP, PieceType.KNIGHT, PieceType.PAWN);

    private static final int BITS = 6;
    private static final int BITS_OF_A_SIDE = 5 * BITS;
    private static final long WHITE_BITS = (1L << BITS_OF_A_SIDE) - 1;

    /** Six bits for each piece but the kings: White's pawns are lowest, and Black's queens highest. */
    private final long counts;

    Pockets(long counts) {
        this.counts = counts;
    }

    long counts() {
        return counts;
    }

    private static int shift(Color color, int type) {
        return color.ordinal() * BITS_OF_A_SIDE + type * BITS;
    }

    /** Counts the pieces of a type, which is given by its ordinal, as a drop's code has it. */
    int count(Color color, int type) {
        return (int) (counts >>> shift(color, type)) & ((1 << BITS) - 1);
    }

    Pockets plus(Color color, int type, int number) {
        return new Pockets(counts + ((long) number << shift(color, type)));
    }

    Pockets without(Color color) {
        return new Pockets(counts & ~(WHITE_BITS << shift(color, 0)));
    }

    boolean isEmpty(Color color) {
        return (counts >>> shift(color, 0) & WHITE_BITS) == 0;
    }

    List<PieceType> pieces(Color color) {
        List<PieceType> pieces = new ArrayList<>();
        for (PieceType type : TYPES) {
            pieces.addAll(Collections.nCopies(count(color, type.ordinal()), type));
        }
        return List.copyOf(pieces);
    }

    int size() {
        return pieces(Color.WHITE).size() + pieces(Color.BLACK).size();
    }

    Pockets mirrored() {
        return new Pockets(counts >>> BITS_OF_A_SIDE | (counts & WHITE_BITS) << BITS_OF_A_SIDE);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pockets pockets && counts == pockets.counts;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(counts);
    }
}
