package dev.sissa.chess.proof.perpetual;

import dev.sissa.chess.internal.NodeBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Depth-first proof-number search. The attacker tries the check that looks easiest to prove, and the defender the reply
 * that looks easiest to refute.
 *
 * <p>Coming back to a position is how a strategy closes, so the positions on the path are presumed to hold. What rests
 * on a presumption is only presumed itself. It is proved together with the earliest position that it rests on, and is
 * open again if that one is left undecided. A failure never rests on a presumption.
 */
final class ProofNumberSearch {
    private final CheckGraph graph;
    private final NodeBudget budget;
    private final Deque<Visit> path = new ArrayDeque<>();
    private final List<Node> presumed = new ArrayList<>();

    ProofNumberSearch(CheckGraph graph, NodeBudget budget) {
        this.graph = graph;
        this.budget = budget;
    }

    /** Searches for about so many nodes. */
    void advance(Node root, long nodes) {
        long untilSpent = budget.spent() + nodes;
        enter(root, Node.INFINITE, Node.INFINITE);
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (visit.weigh() && !budget.isExhausted() && budget.spent() < untilSpent) {
                Node guessed = visit.children[visit.easiest];
                Node known = graph.keep(guessed);
                visit.children[visit.easiest] = known;
                if (known == guessed) {
                    enter(known, visit.limitForChildToSucceed(), visit.limitForChildToFail());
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
        node.restsOn = presumed.size();
        presumed.add(node);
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
        path.push(new Visit(node, moves, children, node.restsOn, limitToSucceed, limitToFail));
    }

    private void leave(Visit visit) {
        Node node = visit.node;
        if (visit.holds()) {
            node.check = visit.moves[visit.easiest];
            for (Node child : visit.children) {
                node.restsOn = Math.min(node.restsOn, child.restsOn);
            }
            if (node.restsOn < visit.place) {
                return;
            }
        }
        while (presumed.size() > visit.place) {
            presumed.remove(presumed.size() - 1).settle(visit.holds());
        }
        node.setWork(visit.workToSucceed, visit.workToFail);
    }
}
