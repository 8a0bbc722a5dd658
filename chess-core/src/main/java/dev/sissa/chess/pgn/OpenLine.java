package dev.sissa.chess.pgn;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.internal.MoveCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A line that is being read, whose last move may still gain annotations. NAGs before its first move go to that move. */
final class OpenLine {
    /** The nodes without promotion or annotation, by {@link MoveCode}. Games share them. */
    private static final PgnNode[] PLAIN_NODES = IntStream.range(0, 64 * 64)
            .mapToObj(code -> Move.of(Square.ofIndex(MoveCode.from(code)), Square.ofIndex(MoveCode.to(code))))
            .map(PgnNode::of)
            .toArray(PgnNode[]::new);

    private final Replay replay;
    private final ArrayList<PgnNode> nodes;
    private final List<String> comments = new ArrayList<>();
    private final List<Integer> nags = new ArrayList<>();
    private final List<PgnLine> variations = new ArrayList<>();
    private List<String> firstComments = List.of();
    private PgnLine.Size variationSize = PgnLine.Size.NONE;
    private boolean annotated;

    OpenLine(Replay replay, int capacity) {
        this.replay = replay;
        this.nodes = new ArrayList<>(capacity);
    }

    Position position() {
        return replay.position();
    }

    boolean isEmpty() {
        return nodes.isEmpty();
    }

    /** A line that replaces the last move. */
    OpenLine openVariation() {
        return new OpenLine(replay.beforeLastMove(), 1);
    }

    /** Plays a {@link PlainMove}; or returns false, having changed nothing, if that takes a closer look. */
    boolean tryPlain(int plain) {
        int move = replay.tryPlain(plain);
        if (move != PlainMove.NONE) {
            add(PLAIN_NODES[move]);
        }
        return move != PlainMove.NONE;
    }

    void play(PgnNode node) {
        replay.play(node);
        add(node);
    }

    private void add(PgnNode node) {
        if (annotated) {
            placeAnnotations();
        }
        nodes.add(node);
    }

    boolean endsWithEnPassant() {
        return !isEmpty()
                && lastNode()
                        .move()
                        .filter(replay.beforeLastMove().position()::isEnPassant)
                        .isPresent();
    }

    void addComment(String comment) {
        comments.add(comment);
        annotated = true;
    }

    void addNags(List<Integer> more) {
        nags.addAll(more);
        annotated = true;
    }

    void addVariation(PgnLine variation) {
        variations.add(variation);
        variationSize = variationSize.plus(variation);
        annotated = true;
    }

    PgnLine finish() {
        if (annotated) {
            placeAnnotations();
        }
        nodes.trimToSize();
        return new PgnLine(Collections.unmodifiableList(nodes), firstComments, variationSize);
    }

    boolean hasUnplacedNags() {
        return !nags.isEmpty();
    }

    private void placeAnnotations() {
        if (nodes.isEmpty()) {
            firstComments = drain(comments);
        } else {
            Move move = lastNode().move().orElse(null);
            nodes.set(nodes.size() - 1, new PgnNode(move, drain(comments), drain(nags), drain(variations)));
        }
        annotated = hasUnplacedNags();
    }

    private PgnNode lastNode() {
        return nodes.get(nodes.size() - 1);
    }

    private static <T> List<T> drain(List<T> list) {
        List<T> copy = list.isEmpty() ? List.of() : List.copyOf(list);
        list.clear();
        return copy;
    }
}
