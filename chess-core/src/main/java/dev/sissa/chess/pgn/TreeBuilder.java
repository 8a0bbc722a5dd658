package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.games.Movetext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the tree of a game that has been read. Its moves are known to be legal, so this needs no board. */
final class TreeBuilder implements Movetext.Listener {
    /** A line whose last move may still gain annotations. */
    private static final class Draft {
        final @Nullable Draft outer;
        final @Nullable Color firstMover;
        final List<PgnNode> nodes = new ArrayList<>();
        final List<String> comments = new ArrayList<>();
        final List<Integer> nags = new ArrayList<>();
        final List<PgnLine> variations = new ArrayList<>();
        List<String> firstComments = List.of();
        int lastMove;
        int size;

        Draft(@Nullable Draft outer, @Nullable Color firstMover) {
            this.outer = outer;
            this.firstMover = firstMover;
        }

        @Nullable
        Color lastMover() {
            return PgnLine.moverAt(firstMover, size - 1);
        }

        /** NAGs before the first move wait for that move. */
        void finishLastMove() {
            if (size == 0) {
                firstComments = drain(comments);
            } else if (comments.isEmpty() && nags.isEmpty() && variations.isEmpty()) {
                nodes.add(PgnNode.ofPacked(lastMove));
            } else {
                nodes.add(
                        new PgnNode(lastMove, drain(comments), drain(nags), drain(variations), List.of(), lastMover()));
            }
        }

        PgnLine finish() {
            finishLastMove();
            return new PgnLine(firstComments, Run.of(nodes.toArray(new PgnNode[0])), firstMover);
        }
    }

    private Draft line;

    private TreeBuilder(Color firstMover) {
        line = new Draft(null, firstMover);
    }

    static PgnLine build(Movetext movetext, Color firstMover) {
        TreeBuilder builder = new TreeBuilder(firstMover);
        movetext.sendTo(builder);
        return builder.line.finish();
    }

    @Override
    public void move(int packed) {
        line.finishLastMove();
        line.lastMove = packed;
        line.size++;
    }

    @Override
    public void comment(String text) {
        if (!text.isEmpty()) {
            line.comments.add(text);
        }
    }

    @Override
    public void nag(int nag) {
        line.nags.add(nag);
    }

    @Override
    public void openVariation() {
        line = new Draft(line, line.lastMover());
    }

    /** The comments of a variation without moves go to the move before it. */
    @Override
    public void closeVariation() {
        PgnLine variation = line.finish();
        line = Objects.requireNonNull(line.outer);
        if (variation.plies.isEmpty()) {
            line.comments.addAll(variation.comments);
        } else {
            line.variations.add(variation);
        }
    }

    private static <T> List<T> drain(List<T> list) {
        if (list.isEmpty()) {
            return List.of();
        }
        List<T> copy = list.size() == 1 ? List.of(list.get(0)) : List.copyOf(list);
        list.clear();
        return copy;
    }
}
