package dev.sissa.chess.proof.perpetual;

import dev.sissa.chess.Move;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.NodeBudget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides whether the attacker can check for ever. Each queued position is a task, and the tasks run round-robin in
 * growing slices of nodes so that none starves the others. A slice is shared between the two search algorithms. The
 * order is fixed, so an answer does not depend on what was asked before, and a larger budget only carries the same
 * work further.
 */
public final class PerpetualSearch {
    private static final int FIRST_SLICE = 32;
    private static final int FIRST_DEPTH_LIMIT = 2;

    private static final int LONGEST_SLICE = 4096;

    /**
     * Proof-number search seldom decides a position after the short slices have failed, so it then gets a smaller
     * share.
     */
    private static final int LATE_SLICE_FOR_PROOF_NUMBERS = LONGEST_SLICE / 4;

    private final CheckGraph graph;
    private final NodeBudget budget;
    private final ProofNumberSearch byProofNumbers;
    private final Deque<Task> waiting = new ArrayDeque<>();

    private final class Task {
        private final Node root;
        private FixedPointSearch byFixedPoint;
        private int depthLimit = FIRST_DEPTH_LIMIT;
        private int slice = FIRST_SLICE;

        Task(Node root) {
            this.root = graph.keep(root);
            byFixedPoint = new FixedPointSearch(graph, budget, this.root, depthLimit);
        }

        void runSlice() {
            byProofNumbers.advance(root, slice <= LONGEST_SLICE ? slice : LATE_SLICE_FOR_PROOF_NUMBERS);
            long until = budget.spent() + Math.min(slice, LONGEST_SLICE);
            while (!root.isDecided() && !budget.isExhausted() && budget.spent() < until) {
                byFixedPoint.advance(until - budget.spent());
                if (byFixedPoint.hasFailed()) {
                    depthLimit += 1 + depthLimit / 4;
                    byFixedPoint = new FixedPointSearch(graph, budget, root, depthLimit);
                }
            }
            slice = 2 * Math.min(slice, LONGEST_SLICE);
        }
    }

    public PerpetualSearch(Narrowing rules, NodeBudget budget) {
        this.graph = new CheckGraph(rules);
        this.budget = budget;
        byProofNumbers = new ProofNumberSearch(graph, budget);
    }

    /** Whether the side to move can check without end; nothing if the budget runs out first. */
    public Optional<Boolean> solve(Board board) {
        waiting.add(new Task(graph.node(board, true)));
        return answer(graph.node(board, true));
    }

    /** Sets the position whose checks {@link #solveCheck} is asked about. */
    public void queueChecks(Board board) {
        for (int check : graph.moves(board, true)) {
            waiting.add(new Task(graph.node(board.play(check), false)));
        }
    }

    /** Whether the checks go on after every reply to one of the queued checks. */
    public Optional<Boolean> solveCheck(Board checked) {
        return answer(graph.node(checked, false));
    }

    private Optional<Boolean> answer(Node asked) {
        while (!asked.isDecided() && !budget.isExhausted()) {
            Task next = waiting.remove();
            if (!next.root.isDecided()) {
                next.runSlice();
                waiting.add(next);
            }
        }
        return asked.isDecided() ? Optional.of(asked.isProved()) : Optional.empty();
    }

    /** The check for each position that can arise from one that is proved. */
    public Map<Board, Move> strategy(Board start) {
        Map<Board, Move> strategy = new HashMap<>();
        Deque<Node> open = new ArrayDeque<>(List.of(graph.node(start, true)));
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (strategy.putIfAbsent(node.board, Bridge.move(node.board, node.check)) == null) {
                open.addAll(graph.afterReplies(node.board.play(node.check)));
            }
        }
        return strategy;
    }
}
