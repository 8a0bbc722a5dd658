package dev.sissa.chess.pgn;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Joins two trees. It looks only at the moves that both have, and shares the rest. Annotators often begin a variation with
 * the move that was played, so one place of theirs may match several of ours. What none of those has goes to the first.
 */
final class Merger {
    /** A changeable copy of a place in our tree. */
    private static final class Draft {
        final List<Draft> children = new ArrayList<>();
        Branch branch;
        boolean changed;
        boolean opened;
        int originalChildren;

        Draft(Branch original) {
            branch = original;
        }

        void change(Branch newBranch) {
            branch = newBranch;
            changed = true;
        }

        /** Puts the finished children into the branch, in their order, since each holds the later ones as variations. */
        void close() {
            for (int i = 0; i < children.size(); i++) {
                Draft child = children.get(i);
                if (i >= originalChildren) {
                    change(branch.plusChild(child.branch));
                } else if (child.changed) {
                    change(branch.withChild(i, child.branch));
                }
            }
        }
    }

    /** A place of theirs, and the places of ours that the same moves reach. */
    private record Match(List<Draft> ours, Branch theirs) {}

    private final Deque<Match> pending = new ArrayDeque<>();

    /** The drafts whose children were looked at, the latest first, so that each comes before its parent. */
    private final Deque<Draft> opened = new ArrayDeque<>();

    private Merger() {}

    static Branch merge(Branch ours, Branch theirs) {
        Draft root = new Draft(ours);
        Merger merger = new Merger();
        merger.pending.add(new Match(List.of(root), theirs));
        while (!merger.pending.isEmpty()) {
            merger.join(merger.pending.remove());
        }
        merger.opened.forEach(Draft::close);
        return root.branch;
    }

    private void join(Match match) {
        List<Draft> ours = match.ours;
        addComments(ours.get(0), gather(ours, branch -> branch.ply().comments), match.theirs.ply().comments);
        addNags(ours, match.theirs.ply().nags);
        ours.forEach(this::open);
        for (Branch theirs : match.theirs.children()) {
            List<Draft> same = childrenWith(theirs.ply().move, ours);
            if (same.isEmpty()) {
                // Where one of our lines goes on, the new move becomes a variation and lengthens no other line.
                ours.stream()
                        .filter(draft -> !draft.children.isEmpty())
                        .findFirst()
                        .orElse(ours.get(0))
                        .children
                        .add(new Draft(theirs));
            } else {
                addCommentsBefore(ours, same, theirs.before());
                pending.add(new Match(same, theirs));
            }
        }
    }

    private void open(Draft draft) {
        if (!draft.opened) {
            draft.opened = true;
            draft.branch.children().forEach(child -> draft.children.add(new Draft(child)));
            draft.originalChildren = draft.children.size();
            opened.push(draft);
        }
    }

    private static List<Draft> childrenWith(int move, List<Draft> parents) {
        List<Draft> found = new ArrayList<>();
        for (Draft parent : parents) {
            for (Draft child : parent.children) {
                if (child.branch.ply().move == move) {
                    found.add(child);
                }
            }
        }
        return found;
    }

    private static void addComments(Draft draft, List<List<String>> known, List<String> theirs) {
        PgnNode ply = draft.branch.ply();
        CommentMerger.merge(ply.comments, known, theirs)
                .ifPresent(merged -> draft.change(draft.branch.withPly(ply.commented(merged))));
    }

    /** A main continuation has no place for comments before it, so they go to the move before. */
    private static void addCommentsBefore(List<Draft> parents, List<Draft> same, List<String> theirs) {
        if (theirs.isEmpty()) {
            return;
        }
        Draft first = same.get(0);
        List<List<String>> known = new ArrayList<>(gather(same, Branch::before));
        for (Draft parent : parents) {
            if (parent.children.indexOf(first) == 0) {
                known.addAll(gather(parents, branch -> branch.ply().comments));
                addComments(parent, known, theirs);
                return;
            }
        }
        Branch branch = first.branch;
        CommentMerger.merge(branch.before(), known, theirs)
                .ifPresent(merged -> first.change(new Branch(merged, branch.ply(), branch.rest())));
    }

    private static void addNags(List<Draft> ours, List<Integer> theirs) {
        if (!theirs.stream()
                .allMatch(nag ->
                        ours.stream().anyMatch(draft -> draft.branch.ply().nags.contains(nag)))) {
            Draft first = ours.get(0);
            PgnNode ply = first.branch.ply();
            List<Integer> nags =
                    Stream.concat(ply.nags.stream(), theirs.stream()).distinct().toList();
            first.change(first.branch.withPly(ply.withNags(nags)));
        }
    }

    private static List<List<String>> gather(List<Draft> drafts, Function<Branch, List<String>> comments) {
        return drafts.stream().map(draft -> comments.apply(draft.branch)).toList();
    }
}
