package dev.sissa.chess.proof.perpetual;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Checks;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Narrowing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The game in which the attacker may only check: its moves, and what is known of its positions. */
final class CheckGraph {
    private final Narrowing rules;
    private final Map<Board, Node> kept = new HashMap<>();
    private final Checks checks = new Checks();
    private final short[] replies = new short[MoveLister.MAX_MOVES];

    CheckGraph(Narrowing rules) {
        this.rules = rules;
    }

    /** The node that is kept for a board, or else a new one. Most replies end the checks at once, and are never kept. */
    Node node(Board played, boolean attackerToMove) {
        Board board = rules.normalized(played);
        Node known = kept.get(board);
        if (known != null) {
            return known;
        }
        int moves = attackerToMove
                ? checks.list(board, rules)
                : rules.isNone() ? MoveCounter.count(board) : rules.list(board, replies, 0);
        return new Node(board, attackerToMove, moves);
    }

    Node child(Node node, int move) {
        return node(node.board.play(move), !node.attackerToMove);
    }

    /** Keeps a node, and returns it; or returns the one that was kept for its board in the meantime. */
    Node keep(Node node) {
        Node known = kept.putIfAbsent(node.board, node);
        return known == null ? node : known;
    }

    int[] moves(Board board, boolean attackerToMove) {
        int[] moves = new int[attackerToMove ? checks.list(board, rules) : rules.list(board, replies, 0)];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = attackerToMove ? checks.get(i) : replies[i];
        }
        return moves;
    }

    List<Node> afterReplies(Board checked) {
        List<Node> nodes = new ArrayList<>();
        for (int reply : moves(checked, false)) {
            nodes.add(node(checked.play(reply), true));
        }
        return nodes;
    }
}
