package dev.sissa.chess.pgn;

import dev.sissa.chess.pgn.games.Movetext;
import dev.sissa.chess.pgn.input.CommentText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A place in a tree with all that follows it, as an editor sees it: a move, and then continuations side by side, the main
 * one first. PGN instead hangs the others on the first move of the main one, and may nest them.
 *
 * @param before the comments before the move, which only the first of a line can have
 * @param ply the move; its variations are its siblings, and mean nothing here
 * @param rest the main continuation, in PGN's shape
 */
record Branch(List<String> before, PgnNode ply, Run rest) {
    /** The start of a game. A null move stands in for its move, and holds the comments before the first move. */
    static Branch root(PgnLine mainLine) {
        return new Branch(List.of(), PgnNode.ofPacked(Movetext.NULL_MOVE).commented(mainLine.comments), mainLine.plies);
    }

    PgnLine toMainLine() {
        return new PgnLine(ply.comments, rest);
    }

    Branch withPly(PgnNode newPly) {
        return new Branch(before, newPly, rest);
    }

    Branch mainChild() {
        return new Branch(List.of(), rest.first(), rest.withoutFirst());
    }

    /** The continuations, in a list that the caller may change. */
    List<Branch> children() {
        List<Branch> children = new ArrayList<>();
        for (Alternative alternative : alternatives()) {
            PgnLine line = alternative.line;
            children.add(new Branch(line.comments, line.plies.first(), line.plies.withoutFirst()));
        }
        return children;
    }

    /** A continuation, and where PGN has it: as which variation of another one's first move. */
    private record Alternative(PgnLine line, @Nullable Alternative outer, int slot) {}

    private List<Alternative> alternatives() {
        List<Alternative> found = new ArrayList<>();
        Deque<Alternative> pending = new ArrayDeque<>();
        if (!rest.isEmpty()) {
            pending.push(new Alternative(new PgnLine(List.of(), rest), null, 0));
        }
        while (!pending.isEmpty()) {
            Alternative next = pending.pop();
            found.add(next);
            List<PgnLine> variations = next.line.plies.first().variations;
            for (int slot = variations.size() - 1; slot >= 0; slot--) {
                pending.push(new Alternative(variations.get(slot), next, slot));
            }
        }
        return found;
    }

    /** Replaces a continuation by an edited copy, which has the same siblings. They stay nested as they were. */
    Branch withChild(int index, Branch child) {
        PgnLine line = new PgnLine(child.before, child.rest.after(child.ply));
        Alternative place = index == 0 ? null : alternatives().get(index);
        for (; place != null && place.outer != null; place = place.outer) {
            Run outer = place.outer.line.plies;
            List<PgnLine> variations = new ArrayList<>(outer.first().variations);
            variations.set(place.slot, line);
            line = new PgnLine(
                    place.outer.line.comments,
                    outer.withoutFirst().after(outer.first().withVariations(List.copyOf(variations))));
        }
        return new Branch(before, ply, line.plies);
    }

    /** Reorders or removes continuations. The comments before each one go where it goes. */
    Branch rearranged(Consumer<List<Branch>> change) {
        List<Branch> children = children();
        PgnNode own = ply;
        if (!rest.isEmpty() && !rest.first().introduction.isEmpty()) {
            Branch main = children.get(0);
            List<String> ownComments = CommentText.withoutEnding(ply.comments, main.ply.introduction);
            List<String> reclaimed = ownComments == null ? List.of() : main.ply.introduction;
            children.set(0, new Branch(reclaimed, main.ply.withIntroduction(List.of()), main.rest));
            own = ownComments == null ? ply : ply.commented(ownComments);
        }
        change.accept(children);
        return withPly(own).withChildren(children);
    }

    /** PGN has no place for comments before a move within a line, so those of the main one join the move before it. */
    private Branch withChildren(List<Branch> children) {
        if (children.isEmpty()) {
            return new Branch(before, ply, Run.EMPTY);
        }
        PgnLine[] variations = new PgnLine[children.size() - 1];
        Arrays.setAll(variations, i -> children.get(i + 1).toVariation());
        Branch main = children.get(0);
        PgnNode commented = main.before.isEmpty() ? ply : ply.commented(CommentText.joined(ply.comments, main.before));
        PgnNode first = main.ply.withVariations(List.of(variations)).withIntroduction(main.before);
        return new Branch(before, commented, main.rest.after(first));
    }

    /** Adds a last continuation, and leaves the others nested as they were. */
    Branch plusChild(Branch child) {
        if (rest.isEmpty()) {
            return new Branch(before, ply, child.toVariation().plies);
        }
        List<PgnLine> variations = new ArrayList<>(rest.first().variations);
        variations.add(child.toVariation());
        return new Branch(before, ply, rest.withoutFirst().after(rest.first().withVariations(List.copyOf(variations))));
    }

    private PgnLine toVariation() {
        return new PgnLine(before, rest.after(ply.withVariations(List.of())));
    }

    /** The index of the first of some branches that begins with a move, or -1. */
    static int indexOf(List<Branch> branches, int move) {
        for (int i = 0; i < branches.size(); i++) {
            if (branches.get(i).ply.move == move) {
                return i;
            }
        }
        return -1;
    }
}
