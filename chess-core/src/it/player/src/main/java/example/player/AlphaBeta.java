package example.player;

import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import java.util.Map;

/** An alpha-beta search that counts material. Positions are immutable, so there is no move to take back. */
final class AlphaBeta {
    private static final int MATE = 1_000;
    private static final int[] VALUES = {1, 3, 3, 5, 9, 0}; // In the order of PieceType.

    static Move bestMove(Position position, int depth) {
        return position.legalMoves().stream()
                .map(move -> Map.entry(move, score(position.apply(move), depth - 1, -2 * MATE, 2 * MATE)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** The value for the side to move. A mate with more depth left is nearer, and counts for more. */
    private static int score(Position position, int depth, int alpha, int beta) {
        if (position.legalMoves().isEmpty()) return position.isCheck() ? -MATE - depth : 0;
        if (depth == 0) return material(position);
        for (Move move : position.legalMoves()) {
            alpha = Math.max(alpha, -score(position.apply(move), depth - 1, -beta, -alpha));
            if (alpha >= beta) break;
        }
        return alpha;
    }

    private static int material(Position position) {
        int balance = 0;
        for (Piece piece : Piece.values()) {
            int value = VALUES[piece.type().ordinal()] * position.pieces(piece).size();
            balance += piece.color() == position.sideToMove() ? value : -value;
        }
        return balance;
    }
}
