package dev.sissa.chess.proof.helpmate;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.Threats;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A best-first walk over every position that can arise. It leaves a position out only when {@link Obstruction} proves
 * it hopeless, so when none is left to visit there is no mate.
 */
public final class Search {
    /** How a search ended. */
    public enum End {
        MATE,
        NO_MATE,
        GAVE_UP
    }

    /** A move, and the board on which its code has meaning. */
    public record Step(Board board, int move) {}

    private final Narrowing rules;
    private final boolean blackWins;
    private final long budget;
    private final Tree tree = new Tree();
    private final Frontier frontier = new Frontier();
    private final short[] moves = new short[MoveLister.MAX_MOVES];
    private int mate = Tree.NONE;
    private boolean gaveUp;

    public Search(Narrowing rules, boolean blackWins, long budget) {
        this.rules = rules;
        this.blackWins = blackWins;
        this.budget = Math.min(budget, Tree.CAPACITY);
    }

    public End run(Board root) {
        visit(rules.normalized(root), Tree.NONE);
        while (isRunning() && !frontier.isEmpty()) {
            expand(frontier.take());
        }
        if (mate != Tree.NONE) {
            return End.MATE;
        }
        return gaveUp ? End.GAVE_UP : End.NO_MATE;
    }

    public long nodes() {
        return tree.size();
    }

    /** The way from the root to the mate, if one was found. */
    public List<Step> line() {
        Deque<Step> line = new ArrayDeque<>();
        for (int node = mate; node > 0; node = tree.parent(node)) {
            line.addFirst(step(tree.board(tree.parent(node)), tree.board(node)));
        }
        return List.copyOf(line);
    }

    private Step step(Board from, Board to) {
        rules.list(from, moves, 0);
        int i = 0;
        while (!rules.normalized(from.play(moves[i])).equals(to)) {
            i++;
        }
        return new Step(from, moves[i]);
    }

    private boolean isRunning() {
        return mate == Tree.NONE && !gaveUp;
    }

    private void expand(int node) {
        Board board = tree.board(node);
        if (mayHaveNarrowed(node, board) && Obstruction.stops(board, isLosersTurn(board) ? board.them : board.us)) {
            return;
        }
        int count = rules.list(board, moves, 0);
        for (int i = 0; i < count && isRunning(); i++) {
            visit(rules.normalized(board.play(moves[i])), node);
        }
    }

    /** Whether the move that led here was one that cannot be undone: after any other the analysis says the same. */
    private boolean mayHaveNarrowed(int node, Board board) {
        if (node == 0) {
            return true;
        }
        Board before = tree.board(tree.parent(node));
        return before.orient(before.pawns) != board.orient(board.pawns)
                || Long.bitCount(before.them) != Long.bitCount(board.us)
                || before.enPassant() != 0
                || Threats.isCheck(before);
    }

    private void visit(Board board, int parent) {
        if (Thread.currentThread().isInterrupted()) {
            gaveUp = true;
        } else if (!tree.contains(board)) {
            gaveUp = tree.size() == budget;
            if (!gaveUp) {
                admit(board, tree.add(board, parent));
            }
        }
    }

    private void admit(Board board, int node) {
        if (isLosersTurn(board) && Threats.isCheck(board) && !rules.hasMove(board)) {
            mate = node;
        } else {
            frontier.add(node, Estimate.of(isLosersTurn(board) ? board : board.pass()));
        }
    }

    private boolean isLosersTurn(Board board) {
        return board.blackToMove != blackWins;
    }
}
