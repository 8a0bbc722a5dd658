package dev.sissa.chess.internal;

/**
 * Bishop and rook attacks by magic bitboards: multiplying the blockers by a square's magic number gathers them in the
 * top bits, which index a table.
 *
 * <p>A rook's rank and file are looked up apart. One table for both would take 2 MB, and its cache misses would make listing the
 * moves of real games a seventh slower. Every index is masked to its table, so the JIT drops the bounds checks.
 */
public final class Sliders {
    static final int DIAGONAL_BITS = 9;

    /** Six squares of a line can block. */
    private static final int LINE_BITS = 6;

    /** For each square, as {@code MagicSearch} in the test sources prints them. */
    static final long[] DIAGONAL_MAGICS = {
        0x0001204202004022L, 0x0240540400400300L, 0x101004600C0A2210L, 0x1002008050008901L,
        0x8000908226000400L, 0x40209300A2100000L, 0x100108A040420A10L, 0x0082021200114228L,
        0x0700010050041109L, 0x0A44200051108124L, 0x0041028024C01004L, 0x0000041022001001L,
        0x0020004040820010L, 0x4001008500401020L, 0x0620402801030840L, 0x8080002191101000L,
        0x1406600048100070L, 0x0009480853808400L, 0x0104140200200802L, 0x0098C020A4008000L,
        0x0080405022A00020L, 0x20171002C0A08050L, 0x00040404400A0100L, 0x0980840148080100L,
        0x004A202040C61000L, 0x0001802002022302L, 0x08DC208101044900L, 0x0042080024010C60L,
        0x0041010028704000L, 0x0000240846003600L, 0x00600C0020244121L, 0x0000D04800880402L,
        0x08021001B0022000L, 0x00200A0054012104L, 0x40200D1080500091L, 0x0040020280480080L,
        0x0030008A00042200L, 0x0220010110020241L, 0x080A102102221911L, 0x460A110040040420L,
        0x0225080110000802L, 0x040A002020880200L, 0x0082000406000900L, 0x0011204200400204L,
        0x2302060520204400L, 0x0104402401484100L, 0x0C0048DA04230411L, 0x1000502200E54091L,
        0x0180040028444820L, 0x2000620024040061L, 0x0000402900403204L, 0x0001040008410000L,
        0x020101012A003002L, 0x0430204082020602L, 0x00046B10420A0040L, 0x280C010100056001L,
        0x04401041082A1020L, 0x2840201408050410L, 0x0420488790084900L, 0x4806400808640040L,
        0x0800800820004101L, 0x0200001010068011L, 0xB29000AA01888C80L, 0x02908619500C2100L,
    };

    /** The diagonal from c2 to h7, which carries each square of the a-file to a place of its own in the top bits. */
    private static final long A_FILE_MAGIC = 0x0080402010080400L;

    private static final long[] DIAGONAL_BLOCKERS = new long[64];
    private static final long[] FILE_BLOCKERS = new long[64];
    private static final long[] FILE_MAGICS = new long[64];
    private static final long[] DIAGONAL_ATTACKS = new long[64 << DIAGONAL_BITS];
    private static final long[] FILE_ATTACKS = new long[64 << LINE_BITS];
    private static final long[] RANK_ATTACKS = new long[64 << LINE_BITS];

    static {
        for (int square = 0; square < 64; square++) {
            DIAGONAL_BLOCKERS[square] = Rays.DIAGONAL.blockers(square) | Rays.ANTI_DIAGONAL.blockers(square);
            FILE_BLOCKERS[square] = Rays.FILE.blockers(square);
            FILE_MAGICS[square] = A_FILE_MAGIC >>> (square % 8);
            Rays.fill(
                    DIAGONAL_ATTACKS,
                    square,
                    DIAGONAL_BLOCKERS[square],
                    DIAGONAL_MAGICS[square],
                    Rays.DIAGONAL,
                    Rays.ANTI_DIAGONAL);
            Rays.fill(FILE_ATTACKS, square, FILE_BLOCKERS[square], FILE_MAGICS[square], Rays.FILE);
            // A rank's blockers lie side by side, so its magic is a mere shift.
            long rankBlockers = ((1L << LINE_BITS) - 1) << firstRankBlocker(square);
            Rays.fill(RANK_ATTACKS, square, rankBlockers, 1L << (64 - LINE_BITS - firstRankBlocker(square)), Rays.RANK);
        }
    }

    private Sliders() {}

    /** What a bishop on the square attacks. */
    public static long diagonal(int square, long occupied) {
        int from = square & 63;
        int slot = (int) (((occupied & DIAGONAL_BLOCKERS[from]) * DIAGONAL_MAGICS[from]) >>> (64 - DIAGONAL_BITS));
        return DIAGONAL_ATTACKS[((from << DIAGONAL_BITS) + slot) & (DIAGONAL_ATTACKS.length - 1)];
    }

    /** What a rook on the square attacks. */
    public static long straight(int square, long occupied) {
        int from = square & 63;
        int fileSlot = (int) (((occupied & FILE_BLOCKERS[from]) * FILE_MAGICS[from]) >>> (64 - LINE_BITS));
        int rankSlot = (int) (occupied >>> firstRankBlocker(from)) & ((1 << LINE_BITS) - 1);
        return FILE_ATTACKS[((from << LINE_BITS) + fileSlot) & (FILE_ATTACKS.length - 1)]
                | RANK_ATTACKS[((from << LINE_BITS) + rankSlot) & (RANK_ATTACKS.length - 1)];
    }

    /** The square of the b-file on a square's rank. */
    private static int firstRankBlocker(int square) {
        return (square & ~7) + 1;
    }
}
