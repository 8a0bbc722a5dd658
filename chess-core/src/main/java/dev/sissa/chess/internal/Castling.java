package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;

/** Castling by the Chess960 rules, of which the standard ones are a case. King and rook stand on the first rank. */
public final class Castling {
    private static final int A1 = 0;
    private static final int B1 = 1;
    private static final int C1 = 2;
    private static final int D1 = 3;
    private static final int E1 = 4;
    private static final int F1 = 5;
    private static final int G1 = 6;
    private static final int H1 = 7;

    /** By king and rook, because most castlings fail at this first test. */
    private static final long[] CLEARANCE = new long[8 * 8];

    static {
        for (int king = A1; king <= H1; king++) {
            for (int rook = A1; rook <= H1; rook++) {
                long paths = kingPath(king, rook) | path(rook, rookArrival(king, rook));
                CLEARANCE[8 * king + rook] = paths & ~(bit(king) | bit(rook));
            }
        }
    }

    private Castling() {}

    public static int kingArrival(int king, int rook) {
        return rook > king ? G1 : C1;
    }

    public static int rookArrival(int king, int rook) {
        return rook > king ? F1 : D1;
    }

    /** The to-square that spells this castling: the king's arrival in the standard array, otherwise the rook. */
    public static int target(int king, int rook) {
        return king == E1 && (rook == A1 || rook == H1) ? kingArrival(king, rook) : rook;
    }

    /** The rook that a legal castling move uses. */
    public static int rook(Board board, int move) {
        int to = MoveCode.to(move);
        if (contains(board.us, to)) {
            return to;
        }
        return to == G1 ? H1 : A1;
    }

    /** The squares that the king crosses, and the one it arrives on. */
    public static long kingPath(int king, int rook) {
        return path(king, kingArrival(king, rook));
    }

    /** The squares that must be empty. */
    public static long clearance(int king, int rook) {
        return CLEARANCE[(8 * king + rook) & 63];
    }

    /**
     * Where an enemy rook or queen would check the king once our rook has left. Only a rook on b1 has both a square behind
     * it and the king's last square in front: every other attack along the rank already falls on the king's path.
     */
    public static long behind(int rook) {
        return rook == B1 ? bit(A1) : 0;
    }

    /** Whether the rook's leaving opens the rank to the king's last square. */
    public static boolean unshieldsKing(Board board, int rook) {
        return (behind(rook) & board.straightSliders & board.them) != 0;
    }

    private static long path(int from, int to) {
        return Attacks.between(from, to) | bit(to);
    }
}
