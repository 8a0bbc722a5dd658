package dev.sissa.chess.proof;

import dev.sissa.chess.Move;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MatingMaterial;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.NodeBudget;
import dev.sissa.chess.internal.Threats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shortest forced mate. Iterative deepening runs at every position of the attacker, so each mate that is
 * found is the shortest from there, and the principal variation needs no second search. A spent budget counts as "no
 * mate", which can hide a proof but never produce a false one.
 */
final class MateSearch {
    /** Bounds the recursion. No budget reaches this depth unless nearly every move is forced. */
    private static final int MAX_MOVES = 200;

    private static final Line MATED = new Line(0, 0, null);

    /** The plies from some board to the mate. */
    private record Line(int plies, int move, @Nullable Line rest) {
        Line after(int earlierMove) {
            return new Line(plies + 1, earlierMove, this);
        }
    }

    /** What is known of a position with the attacker to move. */
    private static final class Findings {
        private int movesRuledOut;
        private @Nullable Line mate;
    }

    private final Narrowing rules;
    private final NodeBudget budget;
    private final Map<Board, Findings> table = new HashMap<>();

    /** The killer move for each number of moves left: the reply that last escaped mate, which is tried first. */
    private final short[] killers = new short[MAX_MOVES + 1];

    MateSearch(Narrowing rules, NodeBudget budget) {
        this.rules = rules;
        this.budget = budget;
    }

    ForcedMate run(Board root, boolean attackerToMove, int moves) {
        int deepest = MatingMaterial.cannotMate(root, attackerToMove ? root.us : root.them) ? 0 : moves;
        for (int limit = 0; limit <= Math.min(deepest, MAX_MOVES); limit++) {
            Line mate = attackerToMove ? attack(root, limit) : defend(root, limit);
            if (mate != null) {
                return new ForcedMate(Verdict.PROVED, toMoves(root, mate), budget.spent());
            }
        }
        boolean complete = !budget.isExhausted() && deepest <= MAX_MOVES;
        return new ForcedMate(complete ? Verdict.REFUTED : Verdict.UNKNOWN, List.of(), budget.spent());
    }

    /** The shortest mate by the side to move, if it takes no more than this many moves. */
    private @Nullable Line attack(Board board, int moves) {
        if (moves <= 1) { // Most nodes are here, and cost less to search again than to store.
            return moves == 1 ? tryEachAttack(board, 1) : null;
        }
        Findings known = table.computeIfAbsent(rules.normalized(board), key -> new Findings());
        while (known.mate == null && known.movesRuledOut < moves && !budget.isExhausted()) {
            known.mate = tryEachAttack(board, known.movesRuledOut + 1);
            known.movesRuledOut += known.mate == null ? 1 : 0;
        }
        return known.movesRuledOut < moves ? known.mate : null;
    }

    private @Nullable Line tryEachAttack(Board board, int moves) {
        if (!budget.spend()) {
            return null;
        }
        short[] attacks = new short[MoveLister.capacity(board)];
        int count = rules.list(board, attacks, 0);
        for (int i = 0; i < count; i++) {
            Line mate = defend(board.play(attacks[i]), moves - 1);
            if (mate != null) {
                return budget.isExhausted() ? null : mate.after(attacks[i]);
            }
        }
        return null;
    }

    /** The longest defence of the side to move, if every one is mated within this many moves. */
    private @Nullable Line defend(Board board, int moves) {
        if (Threats.isCheck(board) && !rules.hasMove(board)) {
            return MATED;
        }
        if (moves == 0 || !budget.spend()) {
            return null;
        }
        short[] replies = new short[MoveLister.capacity(board)];
        int count = rules.list(board, replies, 0);
        moveToFront(killers[moves], replies, count);
        Line longest = null; // It stays null in a stalemate.
        for (int i = 0; i < count; i++) {
            Line mate = attack(board.play(replies[i]), moves);
            if (mate == null) {
                killers[moves] = replies[i];
                return null;
            }
            if (longest == null || mate.plies() >= longest.plies()) {
                longest = mate.after(replies[i]);
            }
        }
        return longest;
    }

    private static void moveToFront(short move, short[] moves, int count) {
        for (int i = 1; i < count; i++) {
            if (moves[i] == move) {
                moves[i] = moves[0];
                moves[0] = move;
            }
        }
    }

    private static List<Move> toMoves(Board root, Line mate) {
        List<Move> moves = new ArrayList<>();
        Board board = root;
        for (Line line = mate; line.rest() != null; line = line.rest()) {
            moves.add(Bridge.move(board, line.move()));
            board = board.play(line.move());
        }
        return moves;
    }
}
