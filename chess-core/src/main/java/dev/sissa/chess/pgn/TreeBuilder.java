package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.games.Movetext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the tree of a game that has been read. Its moves are known to be legal, so this needs no board. */
final class TreeBuilder implements Movetext.Listener {
    private static final int USUAL_MOVES = 128;

    /** A line whose last move may still gain annotations. */
    private static final class Draft {
        final @Nullable Draft outer;
        final @Nullable Color firstMover;
        final List<PgnNode> nodes;

        final List<Integer> nags = new ArrayList<>();
        final List<PgnLine> variations = new ArrayList<>();
        List<String> firstComments = List.of();

        /** Most moves have at most one comment, whose list is used as it is. */
        List<String> comment = List.of();

        final List<String> furtherComments = new ArrayList<>();
        int lastMove;
        int size;

        Draft(@Nullable Draft outer, @Nullable Color firstMover, int expectedMoves) {
            nodes = new ArrayList<>(expectedMoves);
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
                firstComments = drainComments();
            } else if (comment.isEmpty() && nags.isEmpty() && variations.isEmpty()) {
                nodes.add(PgnNode.ofPacked(lastMove));
            } else {
                nodes.add(
                        new PgnNode(lastMove, drainComments(), drain(nags), drain(variations), List.of(), lastMover()));
            }
        }

        void addComments(List<String> more) {
            if (comment.isEmpty()) {
                comment = more;
            } else {
                furtherComments.addAll(more);
            }
        }

        List<String> drainComments() {
            List<String> first = comment;
            comment = List.of();
            if (furtherComments.isEmpty()) {
                return first;
            }
            furtherComments.addAll(0, first);
            return drain(furtherComments);
        }

        PgnLine finish() {
            finishLastMove();
            return new PgnLine(firstComments, Run.of(nodes.toArray(new PgnNode[0])), firstMover);
        }
    }

    private Draft line;

    private TreeBuilder(Color firstMover) {
        line = new Draft(null, firstMover, USUAL_MOVES);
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
    public void comment(List<String> comment) {
        line.addComments(comment);
    }

    @Override
    public void nag(int nag) {
        line.nags.add(nag);
    }

    @Override
    public void openVariation() {
        line = new Draft(line, line.lastMover(), 0);
    }

    /** The comments of a variation without moves go to the move before it. */
    @Override
    public void closeVariation() {
        PgnLine variation = line.finish();
        line = Objects.requireNonNull(line.outer);
        if (variation.plies.isEmpty()) {
            line.addComments(variation.comments);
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
