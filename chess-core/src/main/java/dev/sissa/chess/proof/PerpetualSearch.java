package dev.sissa.chess.proof;

import dev.sissa.chess.Move;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.Threats;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Solves the game in which the attacker may only check, as a greatest fixed point found on the fly.
 *
 * <p>Every position is presumed to hold until it is shown to fail. It commits to one check, and so relies on the
 * positions after each reply. When one of those fails it picks another check, and with none left it fails too. A failure
 * therefore never rests on a presumption. And once every position relied on has committed, their checks lead only to
 * each other, which is a strategy: cycles need no special care.
 *
 * <p>Left to itself such a search refutes fast, but may chase the king all over the board while a short cycle lies next
 * door. So it takes turns with searches that may add no position beyond a horizon, which recedes with each turn. Their
 * proofs are as good as any; their failures count only if the horizon played no part.
 */
final class PerpetualSearch {
    private static final int NO_CHECK = 0;
    private static final int NO_HORIZON = Integer.MAX_VALUE;
    private static final int FIRST_HORIZON = 2;

    // What a reply adds to the cost of a check. Coming back to a known position is how a strategy closes.
    private static final int KNOWN_POSITION = 1;
    private static final int NEW_POSITION = 4;
    private static final int HOPELESS = Integer.MAX_VALUE;

    /** A position with the attacker to move. */
    private static final class Node {
        private final Board board;
        private int check = NO_CHECK;
        private int depth;
        private boolean failed;
        private boolean waiting;
        private @Nullable Reliance reliances;

        Node(Board board, int depth) {
            this.board = board;
            this.depth = depth;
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
    private final int horizon;
    private final Node root;
    private final Map<Board, Node> nodes = new HashMap<>();

    /** The nodes of the search without a horizon, whose failures hold for every search. */
    private final Map<Board, Node> unbounded;

    private final Queue<Node> uncommitted = new PriorityQueue<>(Comparator.comparingInt(node -> node.depth));
    private final short[] attacks = new short[MoveLister.MAX_MOVES];
    private final short[] replies = new short[MoveLister.MAX_MOVES];
    private final short[] followUps = new short[MoveLister.MAX_MOVES];
    private boolean metHorizon;

    private PerpetualSearch(Board start, Narrowing rules, NodeBudget budget, int horizon, Map<Board, Node> unbounded) {
        this.rules = rules;
        this.budget = budget;
        this.horizon = horizon;
        this.unbounded = unbounded;
        this.root = new Node(rules.normalized(start), 0);
        nodes.put(root.board, root);
        enqueue(root);
    }

    static PerpetualCheck solve(Board start, Narrowing rules, NodeBudget budget) {
        PerpetualSearch far = new PerpetualSearch(start, rules, budget, NO_HORIZON, Map.of());
        PerpetualSearch latest = far;
        for (int horizon = FIRST_HORIZON;
                latest.verdict() == Verdict.UNKNOWN && !budget.isExhausted();
                horizon += 1 + horizon / 4) {
            latest = new PerpetualSearch(start, rules, budget, horizon, far.nodes);
            long steps = latest.advance(Long.MAX_VALUE);
            if (latest.verdict() == Verdict.UNKNOWN) {
                latest = far;
                far.advance(steps);
            }
        }
        Verdict verdict = latest.verdict();
        return new PerpetualCheck(
                verdict, rules, verdict == Verdict.PROVED ? latest.strategy() : Map.of(), budget.spent());
    }

    /** Goes on for at most so many steps, and returns how many it took. */
    private long advance(long limit) {
        long steps = 0;
        for (; steps < limit && !root.failed && !uncommitted.isEmpty() && budget.spend(); steps++) {
            Node node = uncommitted.remove();
            node.waiting = false;
            if (isNeeded(node)) {
                decide(node);
            }
        }
        return steps;
    }

    private Verdict verdict() {
        if (root.failed) {
            return metHorizon ? Verdict.UNKNOWN : Verdict.REFUTED;
        }
        return uncommitted.isEmpty() ? Verdict.PROVED : Verdict.UNKNOWN;
    }

    private boolean isNeeded(Node node) {
        while (node.reliances != null && !node.reliances.stands()) {
            node.reliances = node.reliances.next();
        }
        return node.reliances != null || node == root;
    }

    private void decide(Node node) {
        boolean atHorizon = node.depth >= horizon;
        metHorizon |= atHorizon;
        node.check = cheapestCheck(node.board, atHorizon);
        if (node.check == NO_CHECK) {
            fail(node);
            return;
        }
        int depth = node.depth + 1;
        for (Board board : afterReplies(node.board.play(node.check))) {
            Node next = nodes.computeIfAbsent(board, key -> new Node(key, depth));
            next.reliances = new Reliance(node, node.check, next.reliances);
            if (next.check == NO_CHECK && !next.waiting) {
                next.depth = Math.min(next.depth, depth);
                enqueue(next);
            }
        }
    }

    private void fail(Node node) {
        node.failed = true;
        for (Reliance reliance = node.reliances; reliance != null; reliance = reliance.next()) {
            if (reliance.stands()) {
                reliance.node().check = NO_CHECK;
                enqueue(reliance.node());
            }
        }
        node.reliances = null;
    }

    private void enqueue(Node node) {
        node.waiting = true;
        uncommitted.add(node);
    }

    private int cheapestCheck(Board board, boolean atHorizon) {
        int best = NO_CHECK;
        int lowest = HOPELESS;
        int count = rules.list(board, attacks, 0);
        for (int i = 0; i < count; i++) {
            Board checked = board.play(attacks[i]);
            int cost = Threats.isCheck(checked) ? cost(checked, atHorizon) : HOPELESS;
            if (cost < lowest) {
                lowest = cost;
                best = attacks[i];
            }
        }
        return best;
    }

    private int cost(Board checked, boolean atHorizon) {
        int cost = 0;
        for (Board board : afterReplies(checked)) {
            Node known = nodes.get(board);
            if (hasFailed(known) || hasFailed(unbounded.get(board))) {
                return HOPELESS;
            }
            if (known == null && (atHorizon || !hasCheck(board))) {
                return HOPELESS;
            }
            cost += known == null ? NEW_POSITION : KNOWN_POSITION;
        }
        return cost;
    }

    private static boolean hasFailed(@Nullable Node node) {
        return node != null && node.failed;
    }

    /** Most replies end the checks at once. Seeing that here keeps them out of the table. */
    private boolean hasCheck(Board board) {
        int count = rules.list(board, followUps, 0);
        for (int i = 0; i < count; i++) {
            if (Threats.isCheck(board.play(followUps[i]))) {
                return true;
            }
        }
        return false;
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
    private Map<Board, Move> strategy() {
        Map<Board, Move> strategy = new HashMap<>();
        Deque<Board> open = new ArrayDeque<>(List.of(root.board));
        while (!open.isEmpty()) {
            Node node = Objects.requireNonNull(nodes.get(open.remove()));
            if (strategy.putIfAbsent(node.board, Bridge.move(node.board, node.check)) == null) {
                open.addAll(afterReplies(node.board.play(node.check)));
            }
        }
        return strategy;
    }
}
