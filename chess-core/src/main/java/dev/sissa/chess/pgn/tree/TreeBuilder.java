package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.games.Movetext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the tree of a game from its parts. Its moves are known to be legal, so this needs no board. */
public final class TreeBuilder implements Movetext.Listener {
    private static final int USUAL_MOVES = 128;
    private static final int NO_MOVE = -2;

    /** A line whose last move may still gain annotations. */
    private static final class Draft {
        final @Nullable Draft outer;
        final List<Ply> plies;

        /** Those of each ply, as far as the last that has any. */
        final List<List<Node>> alternatives = new ArrayList<>();

        final List<Integer> nags = new ArrayList<>();
        final List<Node> variations = new ArrayList<>();
        List<String> firstComments = List.of();

        /** Most moves have at most one comment, which is a list by itself. */
        @Nullable
        WrittenComment comment;

        final List<String> furtherComments = new ArrayList<>();
        int lastMove = NO_MOVE;
        boolean whiteToMove;

        Draft(@Nullable Draft outer, boolean whiteToMove, int expectedMoves) {
            this.outer = outer;
            this.whiteToMove = whiteToMove;
            plies = new ArrayList<>(expectedMoves);
        }

        /** NAGs before the first move wait for that move. */
        void finishLastMove() {
            if (lastMove == NO_MOVE) {
                firstComments = drainComments();
                return;
            }
            if (!variations.isEmpty()) {
                alternatives.addAll(Collections.nCopies(plies.size() - alternatives.size(), List.of()));
                alternatives.add(Node.toAlternatives(drain(variations)));
            }
            plies.add(
                    comment == null && nags.isEmpty()
                            ? Ply.of(lastMove)
                            : new Ply(lastMove, drainComments(), drain(nags)));
        }

        List<String> drainComments() {
            List<String> first = comment == null ? List.of() : comment;
            comment = null;
            if (furtherComments.isEmpty()) {
                return first;
            }
            furtherComments.addAll(0, first);
            return drain(furtherComments);
        }

        Node finish() {
            finishLastMove();
            return Node.line(firstComments, plies, alternatives);
        }
    }

    private Draft line;

    private TreeBuilder(Color firstMover) {
        line = new Draft(null, firstMover == Color.WHITE, USUAL_MOVES);
    }

    public static Node build(Movetext movetext, Color firstMover) {
        TreeBuilder builder = new TreeBuilder(firstMover);
        movetext.sendTo(builder);
        return builder.line.finish();
    }

    /** A tree that was made apart from any game, as it is when that game is read. See {@link Commands#withSignedMates}. */
    public static Node rebuild(Node root, Color firstMover) {
        TreeBuilder builder = new TreeBuilder(firstMover);
        TreeWalk.send(root, builder);
        return builder.line.finish();
    }

    @Override
    public void move(int packed) {
        line.finishLastMove();
        line.lastMove = packed;
        line.whiteToMove = !line.whiteToMove;
    }

    @Override
    public void comment(String text, int from, int to) {
        WrittenComment comment = WrittenComment.of(text, from, to, line.whiteToMove);
        if (line.comment == null) {
            line.comment = comment;
        } else {
            line.furtherComments.addAll(comment);
        }
    }

    @Override
    public void nag(int nag) {
        line.nags.add(nag);
    }

    @Override
    public void openVariation() {
        line = new Draft(line, !line.whiteToMove, 0);
    }

    /** The comments of a variation without moves go to the move before it. */
    @Override
    public void closeVariation() {
        Node variation = line.finish();
        line = Objects.requireNonNull(line.outer);
        if (variation.next() == null) {
            variation.ply().comments().forEach(text -> comment(text, 0, text.length()));
        } else {
            line.variations.add(variation);
        }
    }

    private static <T> List<T> drain(List<T> list) {
        if (list.isEmpty()) {
            return List.of();
        }
        List<T> copy = List.copyOf(list);
        list.clear();
        return copy;
    }
}
