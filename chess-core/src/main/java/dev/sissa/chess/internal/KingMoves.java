package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

/** Finds the king's moves. Unless it may castle, only pieces that stand where they could guard a step are looked at. */
final class KingMoves {
    // For each square of the king, the squares from which such a piece attacks a neighbour on an empty board.
    private static final long[] KNIGHT_POSTS = new long[64];
    private static final long[] DIAGONAL_POSTS = new long[64];
    private static final long[] STRAIGHT_POSTS = new long[64];

    static {
        for (int king = 0; king < 64; king++) {
            for (long rest = Attacks.king(king); rest != 0; rest = withoutFirst(rest)) {
                KNIGHT_POSTS[king] |= Attacks.knight(first(rest));
                DIAGONAL_POSTS[king] |= Attacks.diagonals(first(rest));
                STRAIGHT_POSTS[king] |= Attacks.straights(first(rest));
            }
        }
    }

    private KingMoves() {}

    /**
     * The to-squares of the king's safe steps and legal castlings. Like {@link MoveSets#generate}, it is too long for the
     * JIT to inline, which keeps the check of an ordinary move small.
     */
    static long of(Board board, int king) {
        long steps = Attacks.king(king) & ~board.us;
        long rooks = 0;
        for (long rest = board.ourCastlingRooks(); rest != 0; rest = withoutFirst(rest)) {
            if ((Castling.clearance(king, first(rest)) & board.occupied()) == 0) {
                rooks |= Long.lowestOneBit(rest);
            }
        }
        if ((steps | rooks) == 0) {
            return 0;
        }

        long anywhere = rooks == 0 ? 0 : Bitboards.ALL;
        long knights = board.them & board.knights & (KNIGHT_POSTS[king & 63] | anywhere);
        long diagonalSliders = board.them & board.diagonalSliders & (DIAGONAL_POSTS[king & 63] | anywhere);
        long straightSliders = board.them & board.straightSliders & (STRAIGHT_POSTS[king & 63] | anywhere);
        // The king is lifted off the board, or it would shelter the square behind it from a slider.
        long obstacles = board.occupied() ^ bit(king);
        long attacked = Threats.ofSliders(diagonalSliders, straightSliders, obstacles);
        attacked |= Attacks.ofTheirPawns(board.pawns & board.them) | Attacks.king(board.theirKing());
        for (long rest = knights; rest != 0; rest = withoutFirst(rest)) {
            attacked |= Attacks.knight(first(rest));
        }

        long targets = steps & ~attacked;
        for (long rest = rooks; rest != 0; rest = withoutFirst(rest)) {
            int rook = first(rest);
            if (((Castling.kingPath(king, rook) | bit(king)) & attacked) == 0 && !Castling.unshieldsKing(board, rook)) {
                targets |= bit(Castling.target(king, rook));
            }
        }
        return targets;
    }
}
