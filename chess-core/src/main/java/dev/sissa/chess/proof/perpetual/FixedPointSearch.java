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
 * Finds a perpetual as a greatest fixed point, by a local algorithm that visits only the positions it needs. It
 * assumes that the attacker can keep checking from every position until that is disproved.
 *
 * <p>For each position on a worklist it chooses one check. The position then depends on the positions after every
 * reply, and those join the worklist. A position with no usable check fails, and the positions that depend on it must
 * choose again. When the worklist is empty, the chosen checks lead only to positions that have a chosen check. That is
 * a strategy, so cycles need no special handling.
 *
 * <p>Without a bound the search might chase the king all over the board and miss a short cycle, so it adds no position
 * beyond a depth limit. Once it has met the limit, a failure may be due to the limit, and is no longer recorded in the
 * shared {@link CheckGraph}.
 */
final class FixedPointSearch {

    private static final int NO_CHECK = 0;

    // What a reply adds to the cost of a check. A known position is cheaper, because it may complete a cycle.
    private static final int KNOWN_POSITION = 1;
    private static final int NEW_POSITION = 4;
    private static final int HOPELESS = Integer.MAX_VALUE;

    /** The check that is chosen for a position with the attacker to move, and the positions that depend on it. */
    private static final class Choice {
        private final Node node;
        private int check = NO_CHECK;
        private int depth;
        private boolean failed;
        private boolean waiting;
        private @Nullable Dependency dependents;

        Choice(Node node, int depth) {
            this.node = node;
            this.depth = depth;
        }
    }

    /**
     * A node in the linked list of the choices that depend on a position. It is out of date once the dependent
     * position has chosen another check.
     */
    private record Dependency(
            Choice dependent, int check, @Nullable Dependency next) {
        boolean isCurrent() {
            return dependent.check == check;
        }
    }

    private final CheckGraph graph;
    private final NodeBudget budget;
    private final int depthLimit;
    private final IdentityHashMap<Node, Choice> choices = new IdentityHashMap<>();
    private final Queue<Choice> worklist = new PriorityQueue<>(Comparator.comparingInt(waiting -> waiting.depth));
    private final Node root;
    private final List<Node> starts;
    private boolean failed;
    private boolean metDepthLimit;

    FixedPointSearch(CheckGraph graph, NodeBudget budget, Node root, int depthLimit) {
        this.graph = graph;
        this.budget = budget;
        this.root = root;
        this.depthLimit = depthLimit;
        starts = root.attackerToMove
                ? List.of(root)
                : graph.afterReplies(root.board).stream().map(graph::keep).toList();
        starts.stream().filter(start -> !start.isProved()).forEach(start -> enqueue(choice(start, 0)));
    }

    /** Whether the root has no perpetual within the depth limit. */
    boolean hasFailed() {
        return failed;
    }

    /** Searches for at most so many nodes. */
    void advance(long nodes) {
        for (long left = nodes; left > 0 && !failed && !worklist.isEmpty() && budget.spend(); left--) {
            Choice next = worklist.remove();
            next.waiting = false;
            if (isNeeded(next) && !next.node.isProved()) {
                chooseCheck(next);
            }
        }
        if (failed && !metDepthLimit) {
            root.refute();
        } else if (!failed && worklist.isEmpty()) {
            recordProof();
        }
    }

    private boolean isNeeded(Choice choice) {
        while (choice.dependents != null && !choice.dependents.isCurrent()) {
            choice.dependents = choice.dependents.next();
        }
        return choice.dependents != null || choice.depth == 0;
    }

    private void chooseCheck(Choice choice) {
        Node node = choice.node;
        metDepthLimit |= choice.depth >= depthLimit;
        choice.check = node.isDecided() ? NO_CHECK : cheapestCheck(node.board, choice.depth >= depthLimit);
        if (choice.check == NO_CHECK) {
            fail(choice);
            return;
        }
        for (Node reached : graph.afterReplies(node.board.play(choice.check))) {
            Choice next = choice(graph.keep(reached), choice.depth + 1);
            next.dependents = new Dependency(choice, choice.check, next.dependents);
            if (next.check == NO_CHECK && !next.waiting && !reached.isProved()) {
                next.depth = Math.min(next.depth, choice.depth + 1);
                enqueue(next);
            }
        }
    }

    private Choice choice(Node node, int depth) {
        return choices.computeIfAbsent(node, key -> new Choice(key, depth));
    }

    private void fail(Choice choice) {
        choice.failed = true;
        failed |= choice.depth == 0;
        if (!metDepthLimit) {
            choice.node.refute();
        }
        for (Dependency dependency = choice.dependents; dependency != null; dependency = dependency.next()) {
            if (dependency.isCurrent()) {
                dependency.dependent().check = NO_CHECK;
                enqueue(dependency.dependent());
            }
        }
        choice.dependents = null;
    }

    private void enqueue(Choice choice) {
        choice.waiting = true;
        worklist.add(choice);
    }

    private int cheapestCheck(Board board, boolean atDepthLimit) {
        int best = NO_CHECK;
        int lowest = HOPELESS;
        for (int check : graph.moves(board, true)) {
            int cost = cost(board.play(check), atDepthLimit, lowest);
            if (cost < lowest) {
                lowest = cost;
                best = check;
            }
        }
        return best;
    }

    private int cost(Board checked, boolean atDepthLimit, int toBeat) {
        int cost = 0;
        for (int reply : graph.moves(checked, false)) {
            Node reached = graph.node(checked.play(reply), true);
            if (!reached.isProved()) {
                Choice known = choices.get(reached);
                cost += known == null ? NEW_POSITION : KNOWN_POSITION;
                if (cost >= toBeat || reached.isDecided() || (known == null ? atDepthLimit : known.failed)) {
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
                node.check = Objects.requireNonNull(choices.get(node)).check;
                node.settle(true);
                open.addAll(graph.afterReplies(node.board.play(node.check)));
            }
        }
        root.settle(true);
    }
}
