package dev.sissa.chess.proof.perpetual;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.NodeBudget;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Finds a greatest fixed point on the fly. Every position is presumed to hold until it is shown to fail. It commits to
 * one check, and so relies on the positions after each reply. When one of those fails it picks another check, and with
 * none left it fails too. Once every position relied on has committed, their checks lead only to each other, which is a
 * strategy: cycles need no special care.
 *
 * <p>Left to itself such a search may chase the king all over the board while a cycle lies next door. So it has a
 * horizon, beyond which it adds no position. Once it has met that, its failures count only for itself.
 */
final class CommittingSearch {

    private static final int NO_CHECK = 0;

    // What a reply adds to the cost of a check. Coming back to a known position is how a strategy closes.
    private static final int KNOWN_POSITION = 1;
    private static final int NEW_POSITION = 4;
    private static final int HOPELESS = Integer.MAX_VALUE;

    /** What a position with the attacker to move has committed to. */
    private static final class Commitment {
        private final Node node;
        private int check = NO_CHECK;
        private int depth;
        private boolean failed;
        private boolean waiting;
        private @Nullable Reliance reliances;

        Commitment(Node node, int depth) {
            this.node = node;
            this.depth = depth;
        }
    }

    /** One in a list of those who rely on a position, each for as long as it keeps to that check. */
    private record Reliance(
            Commitment reliant, int check, @Nullable Reliance next) {
        boolean stands() {
            return reliant.check == check;
        }
    }

    private final CheckGraph graph;
    private final NodeBudget budget;
    private final int horizon;
    private final IdentityHashMap<Node, Commitment> commitments = new IdentityHashMap<>();
    private final Queue<Commitment> uncommitted =
            new PriorityQueue<>(Comparator.comparingInt(waiting -> waiting.depth));
    private final Node root;
    private final List<Node> starts;
    private boolean failed;
    private boolean metHorizon;

    CommittingSearch(CheckGraph graph, NodeBudget budget, Node root, int horizon) {
        this.graph = graph;
        this.budget = budget;
        this.root = root;
        this.horizon = horizon;
        starts = root.attackerToMove
                ? List.of(root)
                : graph.afterReplies(root.board).stream().map(graph::keep).toList();
        starts.stream().filter(start -> !start.isProved()).forEach(start -> enqueue(commitment(start, 0)));
    }

    /** Whether the root cannot hold within the horizon. */
    boolean hasFailed() {
        return failed;
    }

    /** Searches for at most so many nodes. */
    void advance(long nodes) {
        for (long left = nodes; left > 0 && !failed && !uncommitted.isEmpty() && budget.spend(); left--) {
            Commitment next = uncommitted.remove();
            next.waiting = false;
            if (isNeeded(next) && !next.node.isProved()) {
                commit(next);
            }
        }
        if (failed && !metHorizon) {
            root.refute();
        } else if (!failed && uncommitted.isEmpty()) {
            recordProof();
        }
    }

    private boolean isNeeded(Commitment commitment) {
        while (commitment.reliances != null && !commitment.reliances.stands()) {
            commitment.reliances = commitment.reliances.next();
        }
        return commitment.reliances != null || commitment.depth == 0;
    }

    private void commit(Commitment commitment) {
        Node node = commitment.node;
        metHorizon |= commitment.depth >= horizon;
        commitment.check = node.isDecided() ? NO_CHECK : cheapestCheck(node.board, commitment.depth >= horizon);
        if (commitment.check == NO_CHECK) {
            fail(commitment);
            return;
        }
        for (Node reached : graph.afterReplies(node.board.play(commitment.check))) {
            Commitment next = commitment(graph.keep(reached), commitment.depth + 1);
            next.reliances = new Reliance(commitment, commitment.check, next.reliances);
            if (next.check == NO_CHECK && !next.waiting && !reached.isProved()) {
                next.depth = Math.min(next.depth, commitment.depth + 1);
                enqueue(next);
            }
        }
    }

    private Commitment commitment(Node node, int depth) {
        return commitments.computeIfAbsent(node, key -> new Commitment(key, depth));
    }

    private void fail(Commitment commitment) {
        commitment.failed = true;
        failed |= commitment.depth == 0;
        if (!metHorizon) {
            commitment.node.refute();
        }
        for (Reliance reliance = commitment.reliances; reliance != null; reliance = reliance.next()) {
            if (reliance.stands()) {
                reliance.reliant().check = NO_CHECK;
                enqueue(reliance.reliant());
            }
        }
        commitment.reliances = null;
    }

    private void enqueue(Commitment commitment) {
        commitment.waiting = true;
        uncommitted.add(commitment);
    }

    private int cheapestCheck(Board board, boolean atHorizon) {
        int best = NO_CHECK;
        int lowest = HOPELESS;
        for (int check : graph.moves(board, true)) {
            int cost = cost(board.play(check), atHorizon, lowest);
            if (cost < lowest) {
                lowest = cost;
                best = check;
            }
        }
        return best;
    }

    private int cost(Board checked, boolean atHorizon, int toBeat) {
        int cost = 0;
        for (int reply : graph.moves(checked, false)) {
            Node reached = graph.node(checked.play(reply), true);
            if (!reached.isProved()) {
                Commitment known = commitments.get(reached);
                cost += known == null ? NEW_POSITION : KNOWN_POSITION;
                if (cost >= toBeat || reached.isDecided() || (known == null ? atHorizon : known.failed)) {
                    return HOPELESS;
                }
            }
        }
        return cost;
    }

    private void recordProof() {
        Deque<Node> open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (!node.isProved()) {
                node.check = Objects.requireNonNull(commitments.get(node)).check;
                node.settle(true);
                open.addAll(graph.afterReplies(node.board.play(node.check)));
            }
        }
        root.settle(true);
    }
}
