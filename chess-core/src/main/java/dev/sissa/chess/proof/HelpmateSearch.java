package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.FLIP;

import dev.sissa.chess.Move;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MatingMaterial;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.Threats;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A best-first search of every position that can arise. It prunes a position only when {@link StaticAnalysis} proves
 * that the winner cannot mate from it, so there is no mate once the frontier is empty.
 */
final class HelpmateSearch {
    private final Narrowing rules;
    private final boolean blackWins;
    private final long budget;
    private final SearchTree tree;
    private final Frontier frontier = new Frontier();
    private final Novelty novelty = new Novelty();
    private final short[] moves = new short[MoveLister.MAX_MOVES];
    private int mate = SearchTree.NONE;
    private boolean gaveUp;

    /** Prepares a search that looks at the root and at most {@code budget} other positions. */
    HelpmateSearch(Board root, boolean blackWins, Narrowing rules, long budget) {
        this.rules = rules;
        this.blackWins = blackWins;
        this.budget = Math.min(budget, SearchTree.CAPACITY);
        this.tree = new SearchTree(rules.normalized(root));
    }

    Verdict run() {
        Board root = tree.board(SearchTree.ROOT);
        if (isMate(root)) {
            return Verdict.PROVED;
        }
        if (isHopeless(root)) {
            return Verdict.REFUTED;
        }
        MateHeuristic estimate = MateHeuristic.chooseFor(losersView(root));
        expand(SearchTree.ROOT, root, estimate);
        while (isRunning() && !frontier.isEmpty()) {
            int node = frontier.take();
            Board board = tree.board(node);
            if (mayHaveNarrowed(tree.board(tree.parent(node)), board) && isHopeless(board)) {
                continue;
            }
            if (frontier.isEmpty()) { // Every line that is left passes through here, perhaps with new material.
                estimate = MateHeuristic.chooseFor(losersView(board));
            }
            expand(node, board, estimate);
        }
        if (mate != SearchTree.NONE) {
            return Verdict.PROVED;
        }
        return gaveUp ? Verdict.UNKNOWN : Verdict.REFUTED;
    }

    long nodes() {
        return Math.min(tree.size() - 1, budget);
    }

    /** The way from the root to the mate, if one was found. */
    List<Move> line() {
        Deque<Move> line = new ArrayDeque<>();
        for (int node = mate; node > SearchTree.ROOT; node = tree.parent(node)) {
            line.addFirst(moveBetween(tree.board(tree.parent(node)), tree.board(node)));
        }
        return line.stream().toList(); // Stored streams of a Helpmate have this kind of list.
    }

    private Move moveBetween(Board from, Board to) {
        rules.list(from, moves, 0);
        int i = 0;
        while (!rules.normalized(from.play(moves[i])).equals(to)) {
            i++;
        }
        return Bridge.move(from, moves[i]);
    }

    private boolean isRunning() {
        return mate == SearchTree.NONE && !gaveUp;
    }

    /** Whether the analysis is worth repeating: a move that can be taken back leaves the ranges as they were. */
    private static boolean mayHaveNarrowed(Board before, Board after) {
        return before.orient(before.pawns) != after.orient(after.pawns)
                || Long.bitCount(before.them) != Long.bitCount(after.us)
                || before.enPassant() != 0
                || Threats.isCheck(before);
    }

    private void expand(int node, Board board, MateHeuristic estimate) {
        gaveUp = Thread.currentThread().isInterrupted();
        int count = rules.list(board, moves, 0);
        for (int i = 0; i < count && isRunning(); i++) {
            Board next = rules.normalized(board.play(moves[i]));
            int child = tree.add(next, node);
            if (child > budget) {
                gaveUp = true;
            } else if (child != SearchTree.NONE) {
                admit(child, next, MoveCode.to(moves[i]) ^ FLIP, estimate);
            }
        }
    }

    private void admit(int node, Board board, int arrival, MateHeuristic estimate) {
        if (isMate(board)) {
            mate = node;
        } else if (!MatingMaterial.cannotMate(board, winner(board))) {
            int distance = estimate.of(losersView(board));
            frontier.add(node, distance + novelty.delay(board, arrival, distance));
        }
    }

    private boolean isMate(Board board) {
        return isLosersTurn(board) && Threats.isCheck(board) && !rules.hasMove(board);
    }

    private boolean isHopeless(Board board) {
        return StaticAnalysis.provesCannotMate(board, winner(board));
    }

    private long winner(Board board) {
        return isLosersTurn(board) ? board.them : board.us;
    }

    private Board losersView(Board board) {
        return isLosersTurn(board) ? board : board.pass();
    }

    private boolean isLosersTurn(Board board) {
        return board.blackToMove != blackWins;
    }
}
