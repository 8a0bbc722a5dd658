package dev.sissa.chess.proof.perpetual;

import dev.sissa.chess.internal.NodeBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Depth-first proof-number search (df-pn). The attacker tries the check that looks easiest to prove, and the defender
 * the reply that looks easiest to refute.
 *
 * <p>A perpetual ends in a cycle, so the positions on the current path are assumed to be proved. A proof that uses
 * such an assumption is provisional. As in Tarjan's algorithm for strongly connected components, each node keeps a
 * low-link to the earliest assumed position that it uses. It is proved together with that position, and is reopened if
 * that position stays undecided. A disproof never depends on an assumption.
 */
final class ProofNumberSearch {
    private final CheckGraph graph;
    private final NodeBudget budget;
    private final Deque<SearchFrame> path = new ArrayDeque<>();
    private final List<Node> assumed = new ArrayList<>();

    ProofNumberSearch(CheckGraph graph, NodeBudget budget) {
        this.graph = graph;
        this.budget = budget;
    }

    /** Searches for about so many nodes. */
    void advance(Node root, long nodes) {
        long untilSpent = budget.spent() + nodes;
        enter(root, Node.INFINITE, Node.INFINITE);
        while (!path.isEmpty()) {
            SearchFrame frame = path.element();
            if (frame.update() && !budget.isExhausted() && budget.spent() < untilSpent) {
                Node guessed = frame.children[frame.easiest];
                Node known = graph.keep(guessed);
                frame.children[frame.easiest] = known;
                if (known == guessed) {
                    enter(known, frame.limitForChildToSucceed(), frame.limitForChildToFail());
                }
            } else {
                leave(path.pop());
            }
        }
    }

    private void enter(Node node, int limitToSucceed, int limitToFail) {
        if (node.attackerToMove && !budget.spend()) {
            return;
        }
        node.lowLink = assumed.size();
        assumed.add(node);
        int[] moves = graph.moves(node.board, node.attackerToMove);
        Node[] children = new Node[moves.length];
        for (int i = 0; i < moves.length; i++) {
            children[i] = graph.child(node, moves[i]);
            if (children[i].workToFail() == 0) {
                moves = new int[] {moves[i]};
                children = new Node[] {children[i]};
                break;
            }
        }
        path.push(new SearchFrame(node, moves, children, node.lowLink, limitToSucceed, limitToFail));
    }

    private void leave(SearchFrame frame) {
        Node node = frame.node;
        if (frame.holds()) {
            node.check = frame.moves[frame.easiest];
            for (Node child : frame.children) {
                node.lowLink = Math.min(node.lowLink, child.lowLink);
            }
            if (node.lowLink < frame.place) {
                return;
            }
        }
        while (assumed.size() > frame.place) {
            assumed.remove(assumed.size() - 1).settle(frame.holds());
        }
        node.setWork(frame.workToSucceed, frame.workToFail);
    }
}
