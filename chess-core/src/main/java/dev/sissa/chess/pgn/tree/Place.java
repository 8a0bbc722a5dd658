package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.games.Movetext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A zipper: a node, and the way to it from the root. An edit replaces only that node. Each ancestor is copied later, by the
 * step that goes up to it, so an edit costs the same at any depth. Every move that it is given must be legal.
 */
public final class Place {
    public final Node node;
    public final Position position;
    public final int ply;

    /** Among its siblings; 0 is the main continuation. */
    public final int index;

    public final boolean onMainLine;

    private final @Nullable Place above;

    /** Whether the node differs from the one that the place above holds. */
    private final boolean edited;

    private Place(Node node, Position position, @Nullable Place above, int index, boolean edited) {
        this.node = node;
        this.position = position;
        this.ply = above == null ? 0 : above.ply + 1;
        this.index = index;
        this.onMainLine = above == null || (above.onMainLine && index == 0);
        this.above = above;
        this.edited = edited;
    }

    public static Place root(Node root, Position start) {
        return new Place(root, start, null, 0, false);
    }

    public boolean isRoot() {
        return above == null;
    }

    public boolean isLeaf() {
        return node.next() == null;
    }

    public Place with(Node changed) {
        return new Place(changed, position, above, index, true);
    }

    public Place parent() {
        Place parent = Objects.requireNonNull(above);
        return edited ? parent.with(parent.node.withChild(index, node)) : parent;
    }

    public Position positionBefore() {
        return Objects.requireNonNull(above).position;
    }

    /** The alternatives that the text has in parentheses after this move. */
    public List<Node> alternatives() {
        return above == null ? List.of() : above.node.alternativesAfter(index);
    }

    public Place root() {
        return ancestorAt(0);
    }

    private Place ancestorAt(int earlierPly) {
        Place place = this;
        while (place.ply > earlierPly) {
            place = place.parent();
        }
        return place;
    }

    public Place child(int childIndex) {
        Node child = node.child(childIndex);
        return new Place(child, Movetext.apply((short) child.ply().move(), position), this, childIndex, false);
    }

    public Stream<Place> children() {
        return IntStream.range(0, node.childCount()).mapToObj(this::child);
    }

    public Place end() {
        Place last = this;
        while (!last.isLeaf()) {
            last = last.child(0);
        }
        return last;
    }

    /** Follows a move, after adding it as the last continuation if it is new. */
    public Place play(int move) {
        for (int i = 0; i < node.childCount(); i++) {
            if (node.child(i).ply().move() == move) {
                return child(i);
            }
        }
        return added(move);
    }

    private Place added(int move) {
        List<Node> children = node.children();
        children.add(Node.leaf(Ply.of(move)));
        return with(node.withChildren(children)).child(children.size() - 1);
    }

    /**
     * This place again, with a line from here added so that the main line stays as it is. Where the line runs past the end of
     * the main line, it becomes a variation that repeats the last move. The tree must have a move.
     */
    public Place plusLine(List<Integer> moves) {
        if (moves.isEmpty()) {
            return this;
        }
        if (onMainLine && isLeaf()) {
            List<Integer> repeating = new ArrayList<>(moves);
            repeating.add(0, node.ply().move());
            return parent().plusLine(repeating).child(0);
        }
        // A variation may repeat the move that it replaces, so the same moves can lead to several places.
        List<Place> reached = List.of(this);
        int known = 0;
        for (int move : moves) {
            List<Place> further = reached.stream()
                    .flatMap(Place::children)
                    .filter(child -> child.node.ply().move() == move)
                    .toList();
            if (further.isEmpty()) {
                break;
            }
            reached = further;
            known++;
        }
        if (known == moves.size()) {
            return this;
        }
        Place last = placeToGoOnFrom(reached);
        for (int move : moves.subList(known, moves.size())) {
            last = last.added(move);
        }
        return last.ancestorAt(ply);
    }

    private static Place placeToGoOnFrom(List<Place> same) {
        Place first = same.get(0);
        return Stream.concat(
                        same.stream().filter(place -> !place.isLeaf()),
                        same.stream().filter(place -> !place.onMainLine))
                .findFirst()
                .orElseGet(() -> first.parent().added(first.node.ply().move()));
    }

    /** This place with its children reordered or removed. They are then written side by side. */
    private Place rearranged(Consumer<List<Node>> change) {
        List<Node> children = node.children();
        children.replaceAll(child -> child.nested(0));
        change.accept(children);
        return with(node.withChildren(children));
    }

    /** The parent without this node, or the root without its children. */
    public Place deleted() {
        return isRoot() ? rearranged(List::clear) : parent().rearranged(siblings -> siblings.remove(index));
    }

    private int siblingCount() {
        return above == null ? 0 : above.node.childCount() - 1;
    }

    private Place movedTo(int newIndex) {
        return newIndex == index || newIndex > siblingCount()
                ? this
                : parent().rearranged(siblings -> siblings.add(newIndex, siblings.remove(index)))
                        .child(newIndex);
    }

    public Place promoted() {
        return changingNearest(step -> step.index > 0, step -> step.movedTo(step.index - 1));
    }

    public Place demoted() {
        return changingNearest(step -> step.siblingCount() > 0, step -> step.movedTo(step.index + 1));
    }

    /** This place again, after a change to the nearest place at or above it that passes a test, if one does. */
    private Place changingNearest(Predicate<Place> test, UnaryOperator<Place> change) {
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
    public Place promotedToMainLine() {
        Place place = this;
        while (!place.onMainLine) {
            place = place.movedTo(0).parent();
        }
        while (place.ply < ply) {
            place = place.child(0);
        }
        return place;
    }

    /** The places from the first move to this one. The nodes of the earlier ones may not hold this one's edits yet. */
    public List<Place> way() {
        Place[] way = new Place[ply];
        for (Place place = this; place.above != null; place = place.above) {
            way[place.ply - 1] = place;
        }
        return Arrays.asList(way);
    }

    /** All places below this one, each before its continuations and the main one first. */
    public Stream<Place> descendants() {
        return Stream.iterate(this, Objects::nonNull, place -> place.followingWithin(ply))
                .skip(1);
    }

    private @Nullable Place followingWithin(int topPly) {
        if (!isLeaf()) {
            return child(0);
        }
        Place place = this;
        while (place.ply > topPly && place.index == place.siblingCount()) {
            place = place.parent();
        }
        return place.ply > topPly ? place.parent().child(place.index + 1) : null;
    }
}
