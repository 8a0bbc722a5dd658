package dev.sissa.chess.pgn;

import dev.sissa.chess.pgn.games.Movetext;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through a line and its variations in the order of their text. It keeps its own stack, so depth is no danger. */
final class TreeWalk {
    /** What the walk has come to. */
    enum Step {
        ENTER_LINE,
        PLY,
        LEAVE_LINE,
        DONE
    }

    private static final class Level {
        final Iterator<PgnNode> plies;
        final @Nullable Level outer;
        List<PgnLine> variations = List.of();
        int nextVariation;

        Level(Run plies, @Nullable Level outer) {
            this.plies = plies.iterator();
            this.outer = outer;
        }
    }

    private Level level = new Level(Run.EMPTY, null);
    private int depth = -1;
    private PgnLine line;
    private PgnNode ply = PgnNode.ofPacked(Movetext.NULL_MOVE);

    TreeWalk(PgnLine root) {
        line = root;
        level.variations = List.of(root);
    }

    Step next() {
        if (level.nextVariation < level.variations.size()) {
            line = level.variations.get(level.nextVariation++);
            level = new Level(line.plies, level);
            depth++;
            return Step.ENTER_LINE;
        }
        if (level.plies.hasNext()) {
            ply = level.plies.next();
            level.variations = ply.variations;
            level.nextVariation = 0;
            return Step.PLY;
        }
        if (level.outer == null) {
            return Step.DONE;
        }
        level = level.outer;
        depth--;
        return Step.LEAVE_LINE;
    }

    /** Passes over the variations of the ply that was met last. */
    void skipVariations() {
        level.variations = List.of();
    }

    /** How many variations lie around the walk's place: 0 in the root line. */
    int depth() {
        return depth;
    }

    /** The line that was entered last. */
    PgnLine line() {
        return line;
    }

    /** The ply that was met last. */
    PgnNode ply() {
        return ply;
    }
}
