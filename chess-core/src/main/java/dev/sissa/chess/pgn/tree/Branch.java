package dev.sissa.chess.pgn.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * A place in a tree with all that follows it, as an editor sees it: a move, and then continuations side by side, the main
 * one first. PGN instead hangs the others on the first move of the main one, and may nest them.
 *
 * @param before the comments before the move, which only the first of a line can have
 * @param ply the move; its variations are its siblings, and mean nothing here
 * @param rest the main continuation, in PGN's shape
 */
public record Branch(List<String> before, Ply ply, Run rest) {
    /** The place before the first move, whose comments a null move holds. */
    public static Branch root(Line mainLine) {
        return new Branch(List.of(), Ply.of(Ply.NULL_MOVE).withComments(mainLine.comments), mainLine.plies);
    }

    public Line toMainLine() {
        return new Line(ply.comments, rest);
    }

    public Branch withPly(Ply newPly) {
        return new Branch(before, newPly, rest);
    }

    public Branch mainChild() {
        return new Branch(List.of(), rest.first(), rest.withoutFirst());
    }

    /** The continuations, in a list that the caller may change. */
    public List<Branch> children() {
        List<Branch> children = new ArrayList<>();
        Deque<Line> pending = new ArrayDeque<>();
        if (!rest.isEmpty()) {
            pending.push(new Line(List.of(), rest));
        }
        while (!pending.isEmpty()) {
            Line line = pending.pop();
            Ply first = line.plies.first();
            children.add(new Branch(line.comments, first, line.plies.withoutFirst()));
            for (int i = first.variations.size() - 1; i >= 0; i--) {
                pending.push(first.variations.get(i));
            }
        }
        return children;
    }

    /** PGN has no place for comments before a move within a line, so those of the main one join the move before it. */
    public Branch withChildren(List<Branch> children) {
        if (children.isEmpty()) {
            return new Branch(before, ply, Run.EMPTY);
        }
        Line[] variations = new Line[children.size() - 1];
        Arrays.setAll(variations, i -> children.get(i + 1).toVariation());
        Branch main = children.get(0);
        Ply commented = main.before.isEmpty() ? ply : ply.withComments(joined(ply.comments, main.before));
        return new Branch(before, commented, main.rest.after(main.ply.withVariations(List.of(variations))));
    }

    private Line toVariation() {
        return new Line(before, rest.after(ply.withVariations(List.of())));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The index of the first of some branches that begins with a move, or -1. */
    public static int indexOf(List<Branch> branches, int move) {
        for (int i = 0; i < branches.size(); i++) {
            if (branches.get(i).ply.move == move) {
                return i;
            }
        }
        return -1;
    }
}
