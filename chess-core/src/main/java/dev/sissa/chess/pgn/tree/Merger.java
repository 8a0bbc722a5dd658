package dev.sissa.chess.pgn.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Joins two trees. It looks only at the moves that both have, and shares the rest. */
public final class Merger {
    /** A place that both trees have, whose continuations are being joined. */
    private static final class Joint {
        final Branch place;
        final List<Branch> ours;
        final Iterator<Branch> theirs;
        int pending;

        Joint(Branch our, Branch their) {
            Ply ply = our.ply();
            if (ply != their.ply()) {
                ply = ply.withComments(union(ply.comments, their.ply().comments))
                        .withNags(union(ply.nags, their.ply().nags));
            }
            place = new Branch(union(our.before(), their.before()), ply, our.rest());
            ours = our.children();
            theirs = their.children().iterator();
        }
    }

    private Merger() {}

    public static Line merge(Line ours, Line theirs) {
        Deque<Joint> path = new ArrayDeque<>(List.of(new Joint(Branch.root(ours), Branch.root(theirs))));
        while (true) {
            Joint joint = path.element();
            if (joint.theirs.hasNext()) {
                Branch their = joint.theirs.next();
                joint.pending = Branch.indexOf(joint.ours, their.ply().move);
                if (joint.pending < 0) {
                    joint.ours.add(their);
                } else {
                    path.push(new Joint(joint.ours.get(joint.pending), their));
                }
                continue;
            }
            Branch joined = path.pop().place.withChildren(joint.ours);
            if (path.isEmpty()) {
                return joined.toMainLine();
            }
            path.element().ours.set(path.element().pending, joined);
        }
    }

    /** All of the first list, and then what it lacks of the second. */
    private static <T> List<T> union(List<T> first, List<T> second) {
        if (second.isEmpty()) {
            return first;
        }
        Set<T> added = new LinkedHashSet<>(second);
        first.forEach(added::remove);
        return added.isEmpty()
                ? first
                : Stream.concat(first.stream(), added.stream()).toList();
    }
}
