package dev.sissa.chess.tablebase;

import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MatingMaterial;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The distances to mate in every ending of three pieces and every pawnless one of four. Each is solved on first use. */
final class Solutions {
    /** In place of a number of plies. */
    static final int DRAW = -1;

    private static final int MOST_MEN = 4;

    /** Each solution under the keys of both its colourings. */
    private final Map<Integer, Solution> byKey = new ConcurrentHashMap<>();

    private final class Solution {
        private final MaterialKey ending;
        private final Placements placements;

        /** Set only once it is whole. */
        private volatile byte @Nullable [][] values;

        Solution(MaterialKey ending) {
            this.ending = ending;
            placements = new Placements(ending);
        }

        int pliesToMate(Board board, int key) {
            byte[][] known = values;
            int side = key == ending.key() ? Placements.WHITE : Placements.BLACK;
            int depth = (known == null ? solve() : known)[side][placements.number(board, side)];
            return depth > 0 ? depth - 1 : DRAW;
        }

        /** An ending waits only for smaller ones, so no two threads wait for each other. */
        private synchronized byte[][] solve() {
            byte[][] known = values;
            if (known == null) {
                known = new Solver(placements, Solutions.this).solve();
                values = known;
            }
            return known;
        }
    }

    static boolean covers(Board board) {
        int men = bitCount(board.occupied());
        return board.castlingRooks() == 0 && (men < MOST_MEN || (men == MOST_MEN && board.pawns == 0));
    }

    /** The plies to mate of a board that is covered: odd if the side to move wins, and even if it loses. */
    int pliesToMate(Board board) {
        if (MatingMaterial.cannotMate(board, board.us) && MatingMaterial.cannotMate(board, board.them)) {
            return DRAW;
        }
        int key = MaterialKey.keyOf(board);
        Solution solution = byKey.get(key);
        return (solution == null ? register(key) : solution).pliesToMate(board, key);
    }

    private Solution register(int key) {
        MaterialKey ending = new MaterialKey(key).strongerFirst();
        Solution solution = byKey.computeIfAbsent(ending.key(), unused -> new Solution(ending));
        byKey.put(key, solution);
        return solution;
    }

    /** Orders distances for the side to move: a quick win, a slow win, a draw, a slow loss, a quick loss. */
    static int score(int plies) {
        if (plies == DRAW) {
            return 0;
        }
        return plies % 2 == 1 ? Byte.MAX_VALUE - plies : plies - Byte.MAX_VALUE;
    }
}
