package dev.sissa.chess.variant;

import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;

import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Pieces;
import org.jspecify.annotations.Nullable;

/** The pieces that both players hold in Crazyhouse. This is no record, because Spark's Kryo cannot copy records. */
public final class Pockets {
    public static final Pockets EMPTY = new Pockets(0);

    /** With the kings, these would fill the board. No move adds to the pieces in play, so no count can overflow. */
    public static final int MOST_PIECES = 62;

    private static final int BITS = 6;
    private static final int BITS_OF_A_SIDE = 5 * BITS;
    private static final long WHITE_BITS = (1L << BITS_OF_A_SIDE) - 1;

    /** Six bits for each piece but the kings: White's pawns are lowest, and Black's queens highest. */
    private final long counts;

    public Pockets(long counts) {
        this.counts = counts;
    }

    public long counts() {
        return counts;
    }

    private static int shift(int side, int type) {
        return side * BITS_OF_A_SIDE + type * BITS;
    }

    public int count(int side, int type) {
        return (int) (counts >>> shift(side, type)) & ((1 << BITS) - 1);
    }

    public Pockets plus(int side, int type, int number) {
        return new Pockets(counts + ((long) number << shift(side, type)));
    }

    public Pockets without(int side) {
        return new Pockets(counts & ~(WHITE_BITS << shift(side, 0)));
    }

    public boolean isEmpty(int side) {
        return (counts >>> shift(side, 0) & WHITE_BITS) == 0;
    }

    /** Returns the type of each piece in a pocket, from queens to pawns, as FEN writes them. */
    public int[] types(int side) {
        int[] types = new int[without(Pieces.opponent(side)).size()];
        int end = 0;
        for (int type = MoveCode.QUEEN; type >= MoveCode.PAWN; type--) {
            for (int left = count(side, type); left > 0; left--) {
                types[end++] = type;
            }
        }
        return types;
    }

    public int size() {
        int size = 0;
        for (int type = MoveCode.PAWN; type <= MoveCode.QUEEN; type++) {
            size += count(WHITE, type) + count(BLACK, type);
        }
        return size;
    }

    public Pockets mirrored() {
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
