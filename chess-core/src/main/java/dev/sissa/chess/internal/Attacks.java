package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.beside;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.up;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

/** The geometry of an empty board. Indices are masked so that the JIT drops the bounds checks. */
public final class Attacks {
    private static final long[] KNIGHT = new long[64];

    /** A side without a king has it on square 64, from which it attacks nothing. */
    private static final long[] KING = new long[128];

    private static final long[] DIAGONALS = new long[64];
    private static final long[] STRAIGHTS = new long[64];

    private static final long[] OUR_PAWN = new long[64];
    private static final long[] THEIR_PAWN = new long[64];

    /** By the to-square: where a pawn of ours can come from without promoting, by a step or a capture. */
    private static final long[] PAWN_ORIGINS = new long[64];

    private static final long[] BETWEEN = new long[64 * 64];
    private static final long[] LINE = new long[64 * 64];

    static {
        for (int square = 0; square < 64; square++) {
            KNIGHT[square] = ofKnights(bit(square));
            KING[square] = ofKings(bit(square));
            DIAGONALS[square] = fillLine(square, Rays.DIAGONAL) | fillLine(square, Rays.ANTI_DIAGONAL);
            STRAIGHTS[square] = fillLine(square, Rays.RANK) | fillLine(square, Rays.FILE);
            OUR_PAWN[square] = ofOurPawns(bit(square));
            THEIR_PAWN[square] = ofTheirPawns(bit(square));
            long behind = down(bit(square));
            PAWN_ORIGINS[square] = (behind | down(behind & Bitboards.RANK_3) | beside(behind)) & ~Bitboards.RANK_7;
        }
    }

    private Attacks() {}

    private static long fillLine(int from, Rays rays) {
        long line = rays.attacks(from, 0);
        for (long rest = line; rest != 0; rest = withoutFirst(rest)) {
            int to = first(rest);
            long numberedBetween = bit(Math.max(from, to)) - 2 * bit(Math.min(from, to));
            BETWEEN[64 * from + to] = line & numberedBetween;
            LINE[64 * from + to] = line | bit(from);
        }
        return line;
    }

    public static long knight(int square) {
        return KNIGHT[square & 63];
    }

    /** What a pawn of ours attacks. */
    static long ourPawn(int square) {
        return OUR_PAWN[square & 63];
    }

    static long theirPawn(int square) {
        return THEIR_PAWN[square & 63];
    }

    static long pawnOrigins(int to) {
        return PAWN_ORIGINS[to & 63];
    }

    public static long king(int square) {
        return KING[square & 127];
    }

    /** What a bishop attacks on an empty board. */
    public static long diagonals(int square) {
        return DIAGONALS[square & 63];
    }

    /** What a rook attacks on an empty board. */
    public static long straights(int square) {
        return STRAIGHTS[square & 63];
    }

    /** The squares strictly between two squares, or none if no slider joins them. */
    public static long between(int one, int other) {
        return BETWEEN[(64 * one + other) & (BETWEEN.length - 1)];
    }

    /** The whole line through two squares, edge to edge, or none if no slider joins them. */
    public static long line(int one, int other) {
        return LINE[(64 * one + other) & (LINE.length - 1)];
    }

    /** What pawns that move up the board attack. */
    public static long ofOurPawns(long pawns) {
        return Bitboards.upLeft(pawns) | Bitboards.upRight(pawns);
    }

    /** What pawns that move down the board attack. */
    public static long ofTheirPawns(long pawns) {
        return Bitboards.downLeft(pawns) | Bitboards.downRight(pawns);
    }

    public static long ofKnights(long knights) {
        long oneFileAway = beside(knights);
        long twoFilesAway = (knights & ~(Bitboards.FILE_A | Bitboards.FILE_A << 1)) >>> 2
                | (knights & ~(Bitboards.FILE_H | Bitboards.FILE_H >>> 1)) << 2;
        return up(up(oneFileAway) | twoFilesAway) | down(down(oneFileAway) | twoFilesAway);
    }

    public static long ofKings(long kings) {
        long row = kings | beside(kings);
        return beside(kings) | up(row) | down(row);
    }
}
