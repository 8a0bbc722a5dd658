package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.orEmpty;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.tree.Node;
import dev.sissa.chess.pgn.tree.Ply;
import dev.sissa.chess.pgn.tree.TreeBuilder;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Consecutive moves with their annotations: the main line of a game, or a variation. */
@SuppressWarnings("serial") // no field is written: a SerialLine takes the place of the whole
public final class PgnLine implements ChessValue {
    private static final long serialVersionUID = 1L;

    /** The tree whose main line this is. */
    final Node root;

    /** Threads may race to fill it, with equal lists that have only final fields. */
    private @Nullable List<PgnNode> nodes;

    PgnLine(Node root) {
        this.root = root;
    }

    /**
     * Returns the line of these nodes. Their moves are checked when the line becomes part of a game.
     *
     * @throws IllegalArgumentException beyond 1,000 levels of variation or 1,000,000 moves in all
     */
    public static PgnLine of(List<PgnNode> nodes) {
        PgnLine built = unchecked(nodes);
        Limits limits = Limits.USUAL;
        int moves = 0;
        Deque<Map.Entry<Node, Integer>> depths = new ArrayDeque<>(List.of(Map.entry(built.root, 0)));
        while (!depths.isEmpty()) {
            int depth = depths.element().getValue();
            for (Node node = depths.pop().getKey(); node != null; node = node.next()) {
                moves += node.childCount();
                if (depth > limits.depth() || moves > limits.moves()) {
                    throw new IllegalArgumentException("Cannot build the line: "
                            + (depth > limits.depth() ? limits.tooDeep() : limits.tooManyMoves()));
                }
                node.alternatives().forEach(other -> depths.push(Map.entry(other, depth + 1 + other.nesting())));
            }
        }
        return built;
    }

    static PgnLine unchecked(List<PgnNode> nodes) {
        return new PgnLine(Node.line(
                List.of(),
                nodes.stream().map(node -> node.ply).toList(),
                nodes.stream().map(node -> node.alternatives).toList()));
    }

    /** Returns a node for each ply. */
    public List<PgnNode> nodes() {
        List<PgnNode> known = nodes;
        if (known == null) {
            PgnNode[] all = new PgnNode[root.length()];
            Node before = root;
            for (int i = 0; i < all.length; i++) {
                all[i] = new PgnNode(before.child(0).ply(), before.alternatives());
                before = before.child(0);
            }
            known = Collections.unmodifiableList(Arrays.asList(all));
            nodes = known;
        }
        return known;
    }

    /** Checks every move from a position, and returns the tree as a game that starts there holds it. */
    Node playedFrom(Position start) {
        Deque<Map.Entry<Node, Position>> pending = new ArrayDeque<>(List.of(Map.entry(root, start)));
        while (!pending.isEmpty()) {
            Position position = pending.element().getValue();
            Node node = pending.pop().getKey();
            for (int i = node.childCount() - 1; i >= 0; i--) {
                Node child = node.child(i);
                pending.push(Map.entry(child, new PgnNode(child.ply(), List.of()).applyTo(position)));
            }
        }
        return TreeBuilder.rebuild(root, start.sideToMove());
    }

    /** Returns the comments before the first move. */
    public List<String> comments() {
        return List.copyOf(root.ply().comments());
    }

    /**
     * Returns a copy with these comments before the first move, tidied as {@link PgnNode#withComments} says.
     *
     * @throws NotationException if PGN cannot carry one of them
     */
    @CheckReturnValue
    public PgnLine withComments(List<String> newComments) {
        return new PgnLine(root.withPly(Ply.start(CommentText.tidy(newComments))));
    }

    /** Tells whether the moves, annotations and variations agree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PgnLine line && root.equals(line.root);
    }

    @Override
    public int hashCode() {
        return root.hashCode();
    }

    /** Returns the comments and nodes, for debugging. {@link PgnGame#toPgn()} writes PGN. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        comments().forEach(comment -> text.add("{" + comment + "}"));
        nodes().forEach(node -> text.add(node.toString()));
        return text.toString();
    }

    private Object writeReplace() {
        return new SerialLine(this);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PgnLine is read only from its serial form");
    }

    @JsonValue
    private Json toJson() {
        return new Json(comments(), nodes());
    }

    @JsonCreator
    private static PgnLine fromJson(Json json) {
        // A merged tree may be past the limits of a line that is built, and what was written must be read.
        return unchecked(orEmpty(json.nodes(), "nodes")).withComments(orEmpty(json.comments(), "comments"));
    }

    @JsonForm
    private record Json(List<String> comments, List<PgnNode> nodes) {}
}
