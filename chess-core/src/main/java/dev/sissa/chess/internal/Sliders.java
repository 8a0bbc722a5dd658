package dev.sissa.chess.internal;

/**
 * Bishop and rook attacks by magic bitboards: multiplying the blockers by a square's magic number gathers them in the
 * top bits, which index a table.
 *
 * <p>Every square has the same shift, and every index is masked to its table, so the JIT drops the bounds checks.
 */
public final class Sliders {
    static final int DIAGONAL_BITS = 9;
    static final int STRAIGHT_BITS = 12;

    private static final long[] DIAGONAL_BLOCKERS = new long[64];
    private static final long[] STRAIGHT_BLOCKERS = new long[64];
    private static final long[] DIAGONAL_ATTACKS = new long[64 << DIAGONAL_BITS];
    private static final long[] STRAIGHT_ATTACKS = new long[64 << STRAIGHT_BITS];

    static {
        for (int square = 0; square < 64; square++) {
            DIAGONAL_BLOCKERS[square] = Rays.DIAGONAL.blockers(square) | Rays.ANTI_DIAGONAL.blockers(square);
            STRAIGHT_BLOCKERS[square] = Rays.RANK.blockers(square) | Rays.FILE.blockers(square);
        }
        MagicTables.fill(DIAGONAL_ATTACKS, Magics.DIAGONAL, DIAGONAL_BITS, Rays.DIAGONAL, Rays.ANTI_DIAGONAL);
        MagicTables.fill(STRAIGHT_ATTACKS, Magics.STRAIGHT, STRAIGHT_BITS, Rays.RANK, Rays.FILE);
    }

    private Sliders() {}

    /** What a bishop on the square attacks. */
    public static long diagonal(int square, long occupied) {
        int from = square & 63;
        int slot = (int) (((occupied & DIAGONAL_BLOCKERS[from]) * Magics.DIAGONAL[from]) >>> (64 - DIAGONAL_BITS));
        return DIAGONAL_ATTACKS[((from << DIAGONAL_BITS) + slot) & (DIAGONAL_ATTACKS.length - 1)];
    }

    /** What a rook on the square attacks. */
    public static long straight(int square, long occupied) {
        int from = square & 63;
        int slot = (int) (((occupied & STRAIGHT_BLOCKERS[from]) * Magics.STRAIGHT[from]) >>> (64 - STRAIGHT_BITS));
        return STRAIGHT_ATTACKS[((from << STRAIGHT_BITS) + slot) & (STRAIGHT_ATTACKS.length - 1)];
    }
}
