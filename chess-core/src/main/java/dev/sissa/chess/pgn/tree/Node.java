package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.pgn.input.CommentText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A move and all that can follow it. Its children are the main continuation and then the alternatives to that, side by side.
 * A node holds nothing that PGN cannot, so its text gives back an equal node. Edits share what they do not change.
 *
 * @param before the comments before the move, for which PGN has a place only at the start of a variation
 * @param nesting 0, unless the text has this alternative within the parentheses of so many earlier ones, as it has the last
 *     move of {@code 1. e4 (1. d4 (1. c4))}. That means the same as side by side, and is kept only to be written again
 * @param next the main continuation, which has a field of its own because most nodes have no other child
 */
public record Node(
        Ply ply, List<String> before, int nesting, @Nullable Node next, List<Node> alternatives) {

    public static Node leaf(Ply ply) {
        return new Node(ply, List.of(), 0, null, List.of());
    }

    /** The root of a line of plies. Each has the alternatives at its index. */
    public static Node line(List<String> comments, List<Ply> plies, List<List<Node>> alternatives) {
        Node next = null;
        List<Node> toNext = List.of();
        for (int i = plies.size() - 1; i >= 0; i--) {
            next = new Node(plies.get(i), List.of(), 0, next, toNext);
            toNext = i < alternatives.size() ? alternatives.get(i) : List.of();
        }
        return new Node(Ply.start(comments), List.of(), 0, next, toNext);
    }

    public int childCount() {
        return next == null ? 0 : 1 + alternatives.size();
    }

    public Node child(int index) {
        return index == 0 ? Objects.requireNonNull(next) : alternatives.get(index - 1);
    }

    /** The children, in a list that the caller may change. */
    List<Node> children() {
        List<Node> children = new ArrayList<>(childCount() + 1);
        if (next != null) {
            children.add(next);
            children.addAll(alternatives);
        }
        return children;
    }

    public Node withPly(Ply newPly) {
        return new Node(newPly, before, nesting, next, alternatives);
    }

    public Node withBefore(List<String> tidyComments) {
        return new Node(ply, tidyComments, nesting, next, alternatives);
    }

    Node nested(int levels) {
        return levels == nesting ? this : new Node(ply, before, levels, next, alternatives);
    }

    Node withChild(int index, Node child) {
        if (index == 0) {
            return new Node(ply, before, nesting, child, alternatives);
        }
        List<Node> children = children();
        children.set(index, child);
        return withChildren(children);
    }

    /** The comments before a move that becomes the main continuation join this node's own, which is where PGN has them. */
    Node withChildren(List<Node> children) {
        if (children.isEmpty()) {
            return new Node(ply, before, nesting, null, List.of());
        }
        Node main = children.get(0);
        List<Node> others = List.copyOf(children.subList(1, children.size()));
        if (main.before.isEmpty()) {
            return new Node(ply, before, nesting, main, others);
        }
        Ply commented = ply.withComments(CommentText.joined(ply.comments(), main.before));
        return new Node(commented, before, nesting, main.withBefore(List.of()), others);
    }

    /** This node as the root of a tree of its own, which keeps its comments. */
    public Node asRoot() {
        return new Node(Ply.start(ply.comments()), List.of(), 0, next, alternatives);
    }

    /** The alternatives that the text has in parentheses after the move of a child. */
    public List<Node> alternativesAfter(int index) {
        return index == 0 ? alternatives : nestedIn(alternatives, index - 1);
    }

    private static List<Node> nestedIn(List<Node> alternatives, int index) {
        int inner = alternatives.get(index).nesting + 1;
        return alternatives.subList(index + 1, alternatives.size()).stream()
                .takeWhile(node -> node.nesting >= inner)
                .map(node -> node.nested(node.nesting - inner))
                .toList();
    }

    /** The root of each variation in which the text has some alternatives. */
    public static List<Node> toVariations(List<Node> alternatives) {
        List<Node> roots = new ArrayList<>();
        for (int i = 0; i < alternatives.size(); i++) {
            Node first = alternatives.get(i);
            if (first.nesting == 0) {
                roots.add(new Node(
                        Ply.start(first.before), List.of(), 0, first.withBefore(List.of()), nestedIn(alternatives, i)));
            }
        }
        return roots;
    }

    /** Undoes {@link #toVariations}. Each variation must have a move. */
    public static List<Node> toAlternatives(List<Node> roots) {
        List<Node> alternatives = new ArrayList<>();
        for (Node root : roots) {
            alternatives.add(root.child(0).withBefore(root.ply.comments()));
            root.alternatives.forEach(inner -> alternatives.add(inner.nested(inner.nesting + 1)));
        }
        return List.copyOf(alternatives);
    }

    /** The number of moves in the main line that follows. */
    public int length() {
        int length = 0;
        for (Node node = next; node != null; node = node.next) {
            length++;
        }
        return length;
    }

    /** Whether the main lines that follow two nodes have the same moves. */
    public boolean continuesAs(Node other) {
        Node ours = next;
        Node theirs = other.next;
        while (ours != null && theirs != null && ours.ply.move() == theirs.ply.move()) {
            ours = ours.next;
            theirs = theirs.next;
        }
        return ours == null && theirs == null;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // What two trees share need not be looked at.
    public boolean equals(Object other) {
        if (!(other instanceof Node root)) {
            return false;
        }
        Deque<Node> pairs = new ArrayDeque<>(List.of(this, root));
        while (!pairs.isEmpty()) {
            Node ours = pairs.pop();
            Node theirs = pairs.pop();
            if (ours != theirs && !ours.equalsApartFromChildren(theirs)) {
                return false;
            }
            for (int i = 0; ours != theirs && i < ours.childCount(); i++) {
                pairs.push(theirs.child(i));
                pairs.push(ours.child(i));
            }
        }
        return true;
    }

    private boolean equalsApartFromChildren(Node other) {
        return ply.equals(other.ply)
                && before.equals(other.before)
                && nesting == other.nesting
                && childCount() == other.childCount();
    }

    @Override
    public int hashCode() {
        int hash = 0;
        Deque<Node> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            for (Node node = pending.pop(); node != null; node = node.next) {
                hash = 31 * hash + Objects.hash(node.ply, node.before, node.nesting, node.childCount());
                pending.addAll(node.alternatives);
            }
        }
        return hash;
    }

    /** The default would recurse through the whole tree. */
    @Override
    public String toString() {
        return ply.toString();
    }
}
