package dev.sissa.chess.pgn;

import dev.sissa.chess.Position;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Goes through a line and its variations in the order of their text. It keeps its own stack, so depth is no danger. */
final class Walk {
    enum Step {
        ENTER_LINE,
        NODE,
        LEAVE_LINE,
        DONE
    }

    /** What a walk on a board meets. */
    interface Visitor {
        default void enter(PgnLine line, boolean isVariation) {}

        default void visit(PgnNode node, Position before) {}

        default void leaveVariation() {}
    }

    private static final class Level {
        final Iterator<PgnNode> nodes;
        Iterator<PgnLine> variations;

        Level(List<PgnNode> nodes, List<PgnLine> variations) {
            this.nodes = nodes.iterator();
            this.variations = variations.iterator();
        }
    }

    private record Turn(Position before, Position after) {}

    private final Deque<Level> levels = new ArrayDeque<>();
    private PgnLine line;
    private PgnNode node = PgnNode.nullMove();

    Walk(PgnLine root) {
        line = root;
        levels.push(new Level(List.of(), List.of(root)));
    }

    /** Plays every move, which checks it, and returns the position at the end of the root line. */
    static Position play(PgnLine root, Position start, Visitor visitor) {
        Deque<Turn> outer = new ArrayDeque<>();
        Turn turn = new Turn(start, start);
        Walk walk = new Walk(root);
        while (true) {
            Step step = walk.next();
            if (step == Step.ENTER_LINE) {
                visitor.enter(walk.line, !outer.isEmpty());
                outer.push(turn);
                turn = new Turn(turn.before, turn.before);
            } else if (step == Step.NODE) {
                turn = new Turn(turn.after, walk.node.applyTo(turn.after));
                visitor.visit(walk.node, turn.before);
            } else if (outer.size() > 1) {
                visitor.leaveVariation();
                turn = outer.pop();
            } else {
                return turn.after;
            }
        }
    }

    Step next() {
        Level level = levels.element();
        if (level.variations.hasNext()) {
            line = level.variations.next();
            levels.push(new Level(line.nodes(), List.of()));
            return Step.ENTER_LINE;
        }
        if (level.nodes.hasNext()) {
            node = level.nodes.next();
            level.variations = node.variations().iterator();
            return Step.NODE;
        }
        if (levels.size() == 1) {
            return Step.DONE;
        }
        levels.pop();
        return Step.LEAVE_LINE;
    }

    /** The line that was entered last. */
    PgnLine line() {
        return line;
    }

    /** The node that was met last. */
    PgnNode node() {
        return node;
    }
}
