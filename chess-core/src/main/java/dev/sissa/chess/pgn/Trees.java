package dev.sissa.chess.pgn;

import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.input.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares, measures and checks whole trees of moves. */
final class Trees {
    private record Turn(Position before, Position after) {}

    private Trees() {}

    static boolean equal(PgnLine one, PgnLine other) {
        TreeWalk ours = new TreeWalk(one);
        TreeWalk theirs = new TreeWalk(other);
        for (TreeWalk.Step step = ours.next(); step != TreeWalk.Step.DONE; step = ours.next()) {
            if (step != theirs.next()
                    || (step == TreeWalk.Step.ENTER_LINE
                            && !ours.line().comments.equals(theirs.line().comments))
                    || (step == TreeWalk.Step.PLY && !equalApartFromVariations(ours.ply(), theirs.ply()))) {
                return false;
            }
        }
        return true;
    }

    private static boolean equalApartFromVariations(PgnNode one, PgnNode other) {
        return one.move == other.move && one.comments.equals(other.comments) && one.nags.equals(other.nags);
    }

    static int hash(PgnLine root) {
        int hash = 0;
        TreeWalk walk = new TreeWalk(root);
        for (TreeWalk.Step step = walk.next(); step != TreeWalk.Step.DONE; step = walk.next()) {
            PgnNode ply = walk.ply();
            hash = 31 * hash
                    + (step == TreeWalk.Step.PLY
                            ? Objects.hash(ply.move, ply.comments, ply.nags)
                            : walk.line().comments.hashCode());
        }
        return hash;
    }

    /** The limit on depth or moves that a tree passes, or null. */
    static @Nullable String passedLimit(PgnLine root, Limits limits) {
        int moves = 0;
        TreeWalk walk = new TreeWalk(root);
        for (TreeWalk.Step step = walk.next(); step != TreeWalk.Step.DONE; step = walk.next()) {
            if (walk.depth() > limits.depth()) {
                return limits.tooDeep();
            }
            if (step == TreeWalk.Step.PLY && ++moves > limits.moves()) {
                return limits.tooManyMoves();
            }
        }
        return null;
    }

    /** Plays and checks every move, and returns the position at the end of the root line. */
    static Position play(PgnLine root, Position start) {
        Deque<Turn> outer = new ArrayDeque<>();
        Turn turn = new Turn(start, start);
        TreeWalk walk = new TreeWalk(root);
        while (true) {
            TreeWalk.Step step = walk.next();
            if (step == TreeWalk.Step.ENTER_LINE) {
                outer.push(turn);
                turn = new Turn(turn.before, turn.before);
            } else if (step == TreeWalk.Step.PLY) {
                turn = new Turn(turn.after, walk.ply().applyTo(turn.after));
            } else if (outer.size() > 1) {
                turn = outer.pop();
            } else {
                return turn.after;
            }
        }
    }
}
