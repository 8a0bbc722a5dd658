package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A position and the moves that led to it, as a list that runs backwards and that branches of a game share. */
final class History {
    private final @Nullable History before;
    private final @Nullable Color offerBefore;
    private final @Nullable Move lastMove;
    private final Position position;
    private final int plyCount;

    /** The positions before this one. Only Crazyhouse keeps them. */
    private final @Nullable Occurrences earlier;

    private History(@Nullable History before, @Nullable Color offerBefore, @Nullable Move lastMove, Position position) {
        this.before = before;
        this.offerBefore = offerBefore;
        this.lastMove = lastMove;
        this.position = position;
        this.plyCount = before == null ? 0 : before.plyCount + 1;
        this.earlier = before != null && position.variant() == Variant.CRAZYHOUSE
                ? Occurrences.plus(before.earlier, before)
                : null;
    }

    static History startingFrom(Position start) {
        return new History(null, null, null, start);
    }

    /** The history one move longer. It notes whose draw offer stood, so that a take-back restores it. */
    History then(Move move, @Nullable Color offer) {
        return new History(this, offer, move, position.apply(move));
    }

    @Nullable
    History before() {
        return before;
    }

    @Nullable
    Color offerBefore() {
        return offerBefore;
    }

    @Nullable
    Move lastMove() {
        return lastMove;
    }

    @Nullable
    Occurrences earlier() {
        return earlier;
    }

    Position position() {
        return position;
    }

    int plyCount() {
        return plyCount;
    }

    Position start() {
        History first = this;
        while (first.before != null) {
            first = first.before;
        }
        return first.position;
    }

    List<Move> moves() {
        return oldestFirst(History::lastMove);
    }

    List<Position> positions() {
        return oldestFirst(History::position);
    }

    /** Every history that this one extends, from the start on, and then this one. */
    List<History> steps() {
        return oldestFirst(step -> step);
    }

    private <T> List<T> oldestFirst(Function<History, @Nullable T> part) {
        List<T> parts = new ArrayList<>(plyCount + 1);
        for (History step = this; step != null; step = step.before) {
            T value = part.apply(step);
            if (value != null) {
                parts.add(value);
            }
        }
        Collections.reverse(parts);
        return Collections.unmodifiableList(parts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof History theirs) || plyCount != theirs.plyCount) {
            return false;
        }
        History ours = this;
        while (ours.before != null && theirs.before != null) {
            if (!Objects.equals(ours.lastMove, theirs.lastMove) || ours.offerBefore != theirs.offerBefore) {
                return false;
            }
            ours = ours.before;
            theirs = theirs.before;
        }
        return ours.position.equals(theirs.position);
    }

    @Override
    public int hashCode() {
        return Objects.hash(position, lastMove, plyCount);
    }
}
