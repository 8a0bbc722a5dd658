package dev.sissa.chess.proof;

import dev.sissa.chess.Move;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.Threats;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Solves the game in which the attacker may only check, as a greatest fixed point found on the fly.
 *
 * <p>Every position is presumed to hold until it is shown to fail. It commits to one check, and so relies on the
 * positions after each reply. When one of those fails it picks another check, and with none left it fails too. A failure
 * therefore never rests on a presumption. And once every position relied on has committed, their checks lead only to
 * each other, which is a strategy: cycles need no special care.
 */
final class PerpetualSearch {
    private static final int NO_CHECK = 0;

    /** A position with the attacker to move. */
    private static final class Node {
        private final Board board;
        private int check = NO_CHECK;
        private boolean failed;
        private boolean waiting;
        private @Nullable Reliance reliances;

        Node(Board board) {
            this.board = board;
        }
    }

    /** One in a list of the nodes that rely on a position, each for as long as it keeps to that check. */
    private record Reliance(Node node, int check, @Nullable Reliance next) {
        boolean stands() {
            return node.check == check;
        }
    }

    private final Narrowing rules;
    private final NodeBudget budget;
    private final Node root;
    private final Map<Board, Node> nodes = new HashMap<>();
    private final Deque<Node> uncommitted = new ArrayDeque<>();
    private final short[] attacks = new short[MoveLister.MAX_MOVES];
    private final short[] replies = new short[MoveLister.MAX_MOVES];

    PerpetualSearch(Board start, Narrowing rules, NodeBudget budget) {
        this.rules = rules;
        this.budget = budget;
        this.root = nodes.computeIfAbsent(rules.normalized(start), Node::new);
    }

    Verdict run() {
        uncommitted.add(root);
        while (!root.failed && !uncommitted.isEmpty()) {
            Node node = uncommitted.remove();
            node.waiting = false;
            if (isNeeded(node)) {
                if (!budget.spend()) {
                    return Verdict.UNKNOWN;
                }
                decide(node);
            }
        }
        return root.failed ? Verdict.REFUTED : Verdict.PROVED;
    }

    private boolean isNeeded(Node node) {
        while (node.reliances != null && !node.reliances.stands()) {
            node.reliances = node.reliances.next();
        }
        return node.reliances != null || node == root;
    }

    private void decide(Node node) {
        node.check = cheapestCheck(node.board);
        if (node.check == NO_CHECK) {
            fail(node);
            return;
        }
        for (Board board : afterReplies(node.board.play(node.check))) {
            Node next = nodes.computeIfAbsent(board, Node::new);
            next.reliances = new Reliance(node, node.check, next.reliances);
            if (next.check == NO_CHECK && !next.waiting) {
                next.waiting = true;
                uncommitted.addLast(next);
            }
        }
    }

    private void fail(Node node) {
        node.failed = true;
        for (Reliance reliance = node.reliances; reliance != null; reliance = reliance.next()) {
            if (reliance.stands()) {
                reliance.node().check = NO_CHECK;
                reliance.node().waiting = true;
                uncommitted.addFirst(reliance.node());
            }
        }
        node.reliances = null;
    }

    private int cheapestCheck(Board board) {
        int best = NO_CHECK;
        int lowest = Integer.MAX_VALUE;
        int count = rules.list(board, attacks, 0);
        for (int i = 0; i < count; i++) {
            Board checked = board.play(attacks[i]);
            int cost = Threats.isCheck(checked) ? cost(checked) : Integer.MAX_VALUE;
            if (cost < lowest) {
                lowest = cost;
                best = attacks[i];
            }
        }
        return best;
    }

    private int cost(Board checked) {
        int cost = 0;
        for (Board board : afterReplies(checked)) {
            Node known = nodes.get(board);
            if (known != null && known.failed) {
                return Integer.MAX_VALUE;
            }
            cost += known == null ? 4 : 1;
        }
        return cost;
    }

    private List<Board> afterReplies(Board checked) {
        int count = rules.list(checked, replies, 0);
        List<Board> boards = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            boards.add(rules.normalized(checked.play(replies[i])));
        }
        return boards;
    }

    /** The check for each position that can arise, once the search has ended in a proof. */
    Map<Board, Move> strategy() {
        Map<Board, Move> strategy = new HashMap<>();
        Deque<Board> open = new ArrayDeque<>(List.of(root.board));
        while (!open.isEmpty()) {
            Node node = java.util.Objects.requireNonNull(nodes.get(open.remove()));
            if (strategy.putIfAbsent(node.board, Bridge.move(node.board, node.check)) == null) {
                open.addAll(afterReplies(node.board.play(node.check)));
            }
        }
        return strategy;
    }
}
