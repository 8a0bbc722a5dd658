package dev.sissa.chess.pgn.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Joins two trees. It looks only at the moves that both have, and shares the rest. Annotators often begin a variation with
 * the move that was played, so one place of theirs may match several of ours. What none of those has goes to the first.
 */
public final class Merger {
    /** A changeable copy of a node of our tree. */
    private static final class Draft {
        final List<Draft> children = new ArrayList<>();
        Node node;
        boolean opened;

        Draft(Node original) {
            node = original;
        }

        void close() {
            node = node.withChildren(children.stream().map(child -> child.node).toList());
        }
    }

    /** A place of theirs, and the places of ours that the same moves reach. */
    private record Match(List<Draft> ours, Node theirs) {}

    private final Deque<Match> pending = new ArrayDeque<>();

    /** The drafts whose children were looked at, the latest first, so that each comes before its parent. */
    private final Deque<Draft> opened = new ArrayDeque<>();

    private Merger() {}

    public static Node merge(Node ours, Node theirs) {
        Draft root = new Draft(ours);
        Merger merger = new Merger();
        merger.pending.add(new Match(List.of(root), theirs));
        while (!merger.pending.isEmpty()) {
            merger.join(merger.pending.remove());
        }
        merger.opened.forEach(Draft::close);
        return root.node;
    }

    private void join(Match match) {
        List<Draft> ours = match.ours;
        addComments(
                ours.get(0),
                gather(ours, node -> node.ply().comments()),
                match.theirs.ply().comments());
        addNags(ours, match.theirs.ply().nags());
        ours.forEach(this::open);
        for (Node theirs : match.theirs.children()) {
            List<Draft> same = childrenWith(theirs.ply().move(), ours);
            if (same.isEmpty()) {
                // Where one of our lines goes on, the new move becomes a variation and lengthens no other line.
                ours.stream()
                        .filter(draft -> !draft.children.isEmpty())
                        .findFirst()
                        .orElse(ours.get(0))
                        .children
                        .add(new Draft(theirs.nested(0)));
            } else {
                addCommentsBefore(ours, same, theirs.before());
                pending.add(new Match(same, theirs));
            }
        }
    }

    private void open(Draft draft) {
        if (!draft.opened) {
            draft.opened = true;
            draft.node.children().forEach(child -> draft.children.add(new Draft(child)));
            opened.push(draft);
        }
    }

    private static List<Draft> childrenWith(int move, List<Draft> parents) {
        List<Draft> found = new ArrayList<>();
        for (Draft parent : parents) {
            for (Draft child : parent.children) {
                if (child.node.ply().move() == move) {
                    found.add(child);
                }
            }
        }
        return found;
    }

    private static void addComments(Draft draft, List<List<String>> known, List<String> theirs) {
        Ply ply = draft.node.ply();
        CommentMerger.merge(ply.comments(), known, theirs)
                .ifPresent(merged -> draft.node = draft.node.withPly(ply.withComments(merged)));
    }

    /** A main continuation has no place for comments before it, so they go to the move before. */
    private static void addCommentsBefore(List<Draft> parents, List<Draft> same, List<String> theirs) {
        if (theirs.isEmpty()) {
            return;
        }
        Draft first = same.get(0);
        List<List<String>> known = new ArrayList<>(gather(same, Node::before));
        for (Draft parent : parents) {
            if (parent.children.indexOf(first) == 0) {
                known.addAll(gather(parents, node -> node.ply().comments()));
                addComments(parent, known, theirs);
                return;
            }
        }
        CommentMerger.merge(first.node.before(), known, theirs)
                .ifPresent(merged -> first.node = first.node.withBefore(merged));
    }

    private static void addNags(List<Draft> ours, List<Integer> theirs) {
        if (theirs.isEmpty()) {
            return;
        }
        Set<Integer> added = new LinkedHashSet<>(theirs);
        ours.forEach(draft -> draft.node.ply().nags().forEach(added::remove));
        Draft first = ours.get(0);
        Ply ply = first.node.ply();
        first.node = first.node.withPly(
                ply.withNags(Stream.concat(ply.nags().stream(), added.stream()).toList()));
    }

    private static List<List<String>> gather(List<Draft> drafts, Function<Node, List<String>> comments) {
        return drafts.stream().map(draft -> comments.apply(draft.node)).toList();
    }
}
