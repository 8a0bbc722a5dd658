package dev.sissa.benchmarks.yardstick;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.util.List;

/** Perft as a user of the library would write it. */
public final class ApiPerft {
    private ApiPerft() {}

    public static long countingLastPly(Position position, int depth) {
        List<Move> moves = position.legalMoves();
        if (depth == 1) {
            return moves.size();
        }
        long leaves = 0;
        for (Move move : moves) {
            leaves += countingLastPly(position.apply(move), depth - 1);
        }
        return leaves;
    }

    /** As a search does that sorts its moves: it copies them out of the list, and applies them in an order of its own. */
    public static long inAnotherOrder(Position position, int depth) {
        if (depth == 1) {
            return position.legalMoves().size();
        }
        Move[] moves = position.legalMoves().toArray(new Move[0]);
        long leaves = 0;
        for (int i = moves.length - 1; i >= 0; i--) {
            leaves += inAnotherOrder(position.apply(moves[i]), depth - 1);
        }
        return leaves;
    }

    public static long playingEveryLeaf(Position position, int depth) {
        if (depth == 0) {
            return 1;
        }
        long leaves = 0;
        for (Move move : position.legalMoves()) {
            leaves += playingEveryLeaf(position.apply(move), depth - 1);
        }
        return leaves;
    }
}
