package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

/** Finds the king's moves. Unless it may castle, only enemy pieces that could attack a square next to it are looked at. */
public final class KingMoves {
    // For each square of the king, the squares from which such a piece attacks a neighbour on an empty board.
    private static final long[] KNIGHT_GUARDS = new long[64];
    private static final long[] DIAGONAL_GUARDS = new long[64];
    private static final long[] STRAIGHT_GUARDS = new long[64];

    static {
        for (int king = 0; king < 64; king++) {
            for (long rest = Attacks.king(king); rest != 0; rest = withoutFirst(rest)) {
                KNIGHT_GUARDS[king] |= Attacks.knight(first(rest));
                DIAGONAL_GUARDS[king] |= Attacks.diagonals(first(rest));
                STRAIGHT_GUARDS[king] |= Attacks.straights(first(rest));
            }
        }
    }

    private KingMoves() {}

    /** The to-squares of the king's safe steps and legal castlings. */
    public static long of(Board board, int king) {
        long rooks = 0;
        for (long rest = board.ourCastlingRooks(); rest != 0; rest = withoutFirst(rest)) {
            if ((Castling.clearance(king, first(rest)) & board.occupied()) == 0) {
                rooks |= Long.lowestOneBit(rest);
            }
        }
        long steps = Attacks.king(king) & ~board.us;
        if (rooks != 0) {
            return withCastling(board, king, steps, rooks);
        }
        return steps == 0
                ? 0
                : steps
                        & ~attacked(
                                board,
                                king,
                                KNIGHT_GUARDS[king & 63],
                                DIAGONAL_GUARDS[king & 63],
                                STRAIGHT_GUARDS[king & 63]);
    }

    private static long withCastling(Board board, int king, long steps, long rooks) {
        long attacked = attacked(board, king, Bitboards.ALL, Bitboards.ALL, Bitboards.ALL);
        long targets = steps & ~attacked;
        for (long rest = rooks; rest != 0; rest = withoutFirst(rest)) {
            int rook = first(rest);
            if (((Castling.kingPath(king, rook) | bit(king)) & attacked) == 0 && !Castling.unshieldsKing(board, rook)) {
                targets |= bit(Castling.target(king, rook));
            }
        }
        return targets;
    }

    /** What their king and pawns attack, and those of their other pieces that stand on the given squares. */
    private static long attacked(Board board, int king, long knightGuards, long diagonalGuards, long straightGuards) {
        // The king is lifted off the board, or it would shelter the square behind it from a slider.
        long attacked = Threats.ofSliders(
                board.them & board.diagonalSliders & diagonalGuards,
                board.them & board.straightSliders & straightGuards,
                board.occupied() ^ bit(king));
        attacked |= Attacks.ofTheirPawns(board.pawns & board.them) | Attacks.king(board.theirKing());
        for (long rest = board.them & board.knights & knightGuards; rest != 0; rest = withoutFirst(rest)) {
            attacked |= Attacks.knight(first(rest));
        }
        return attacked;
    }
}
