package dev.sissa.chess.pgn;

import dev.sissa.chess.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A branch, and the way to it from the root. An edit changes only this place. The places above it learn of the change
 * when a step goes back to them, so an edit costs the same at any depth.
 */
final class Place {
    final Branch branch;
    final Position position;
    final int ply;

    /** Among its siblings; 0 is the main continuation. */
    final int index;

    private final @Nullable Place above;

    private final boolean edited;

    private Place(Branch branch, Position position, @Nullable Place above, int index, boolean edited) {
        this.branch = branch;
        this.position = position;
        this.ply = above == null ? 0 : above.ply + 1;
        this.index = index;
        this.above = above;
        this.edited = edited;
    }

    static Place root(PgnLine mainLine, Position start) {
        return new Place(Branch.root(mainLine), start, null, 0, false);
    }

    boolean isRoot() {
        return above == null;
    }

    /** Whether this branch differs from the one that the place above holds, or at the root from the game's. */
    boolean isEdited() {
        return edited;
    }

    boolean isLeaf() {
        return branch.rest().isEmpty();
    }

    Place with(Branch changed) {
        return new Place(changed, position, above, index, true);
    }

    Place parent() {
        Place parent = Objects.requireNonNull(above);
        return edited ? parent.with(parent.branch.withChild(index, branch)) : parent;
    }

    Position positionBefore() {
        return Objects.requireNonNull(above).position;
    }

    Place root() {
        Place place = this;
        while (!place.isRoot()) {
            place = place.parent();
        }
        return place;
    }

    Place child(int childIndex) {
        return child(childIndex == 0 ? branch.mainChild() : branch.children().get(childIndex), childIndex);
    }

    List<Place> children() {
        List<Place> children = new ArrayList<>();
        branch.children().forEach(child -> children.add(child(child, children.size())));
        return children;
    }

    private Place child(Branch child, int childIndex) {
        return new Place(child, child.ply().applyTo(position), this, childIndex, false);
    }

    /** Follows a move, after adding it as the last continuation if it is new. Going there checks it. */
    Place play(int move) {
        List<Branch> children = branch.children();
        int known = Branch.indexOf(children, move);
        if (known >= 0) {
            return child(children.get(known), known);
        }
        return with(branch.plusChild(new Branch(List.of(), PgnNode.ofPacked(move), Run.EMPTY)))
                .child(children.size());
    }

    /** The parent, without this branch. */
    Place removed() {
        Place parent = parent();
        return parent.with(parent.branch.rearranged(siblings -> siblings.remove(index)));
    }

    /** This branch at another index among its siblings. */
    Place movedTo(int newIndex) {
        Place parent = parent();
        if (newIndex == index || newIndex == parent.branch.children().size()) {
            return this;
        }
        return parent.with(parent.branch.rearranged(siblings -> siblings.add(newIndex, siblings.remove(index))))
                .child(newIndex);
    }

    boolean hasSiblings() {
        return above != null && !above.branch.rest().first().variations.isEmpty();
    }

    /** This place again, after a change to the nearest place at or above it that passes a test, if one does. */
    Place changingNearest(Predicate<Place> test, UnaryOperator<Place> change) {
        Deque<Integer> wayBack = new ArrayDeque<>();
        Place place = this;
        for (; !place.isRoot() && !test.test(place); place = place.parent()) {
            wayBack.push(place.index);
        }
        if (place.isRoot()) {
            return this;
        }
        place = change.apply(place);
        for (int step : wayBack) {
            place = place.child(step);
        }
        return place;
    }

    /** This place again, with every step of the way to it the main continuation. */
    Place onMainLine() {
        Place place = this;
        while (!place.isRoot()) {
            place = (place.index == 0 ? place : place.movedTo(0)).parent();
        }
        while (place.ply < ply) {
            place = place.child(0);
        }
        return place;
    }

    /** The places from the first move to this one, of which those above may lack its edits. */
    List<Place> way() {
        Place[] way = new Place[ply];
        for (Place place = this; place.above != null; place = place.above) {
            way[place.ply - 1] = place;
        }
        return Arrays.asList(way);
    }

    /** This place and all below it, each before its continuations and the main one first. */
    Stream<Place> walk() {
        Deque<Place> pending = new ArrayDeque<>(List.of(this));
        Spliterator<Place> places = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super Place> action) {
                Place next = pending.poll();
                if (next == null) {
                    return false;
                }
                List<Place> children = next.children();
                Collections.reverse(children);
                children.forEach(pending::push);
                action.accept(next);
                return true;
            }
        };
        return StreamSupport.stream(places, false);
    }
}
