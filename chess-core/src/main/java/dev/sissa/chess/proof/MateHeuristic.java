package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Threats;

/**
 * An estimate of the distance to a mate. It only orders the search, so a bad estimate costs nodes and never changes a
 * verdict. Every board here is seen from the loser's side, so {@code us} is the side to be mated.
 */
abstract sealed class MateHeuristic permits MajorPieceHeuristic, MinorPieceHeuristic {
    private static final int OFF_THE_BOARD = 8;

    private final long walls;

    MateHeuristic(Reachability reach) {
        walls = reach.walls();
    }

    /** The estimate that suits the pieces that the winner might ever bring up to the loser's king. */
    static MateHeuristic chooseFor(Board root) {
        Reachability reach = Reachability.of(root);
        long nearKing = Attacks.ofKings(reach.us().king.squares);
        for (PieceRange piece : reach.them().ranges) {
            if ((piece.kind == PieceKind.QUEEN || piece.kind == PieceKind.ROOK) && (piece.squares & nearKing) != 0) {
                return new MajorPieceHeuristic(reach);
            }
        }
        return new MinorPieceHeuristic(root, reach);
    }

    /** Returns the estimate, which is zero or more, and lower when the mate looks nearer. */
    abstract int of(Board board);

    final long mobilePawns(Board board) {
        return board.pawns & ~walls;
    }

    /** The pieces of both sides that might move, without kings and pawns. */
    final long mobilePieces(Board board) {
        return board.occupied() & ~(board.pawns | board.kings() | walls);
    }

    static int flights(Board board, int king) {
        long attacked = Threats.attackedByThem(board, board.occupied() ^ bit(king));
        return Long.bitCount(Attacks.king(king) & ~(board.us | attacked));
    }

    static int leastDistance(long pieces, int square) {
        int least = OFF_THE_BOARD;
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            least = Math.min(least, distance(first(rest), square));
        }
        return least;
    }

    static int totalDistance(long pieces, int square) {
        int total = 0;
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            total += distance(first(rest), square);
        }
        return total;
    }

    /** The Chebyshev distance, which counts the steps of a king. */
    static int distance(int one, int other) {
        return Math.max(Math.abs(one / 8 - other / 8), Math.abs(one % 8 - other % 8));
    }
}
