package dev.sissa.chess.game;

import dev.sissa.chess.Position;
import org.jspecify.annotations.Nullable;

/**
 * The latest occurrence of each position of a game, as an immutable search tree that branches on the bits of the hash.
 * Crazyhouse needs it, because any of its positions can come back, and to search all of them at every move would take
 * quadratic time.
 */
record Occurrences(
        History latest,
        @Nullable Occurrences evenBit,
        @Nullable Occurrences oddBit) {
    static @Nullable History find(@Nullable Occurrences tree, Position position) {
        Occurrences node = tree;
        for (long bits = position.hash64(); node != null; bits >>>= 1) {
            if (node.latest.position().isSamePosition(position)) {
                return node.latest;
            }
            node = (bits & 1) == 0 ? node.evenBit : node.oddBit;
        }
        return null;
    }

    static Occurrences plus(@Nullable Occurrences tree, History step) {
        return plus(tree, step, step.position().hash64());
    }

    private static Occurrences plus(@Nullable Occurrences node, History step, long bits) {
        if (node == null) {
            return new Occurrences(step, null, null);
        }
        if (node.latest.position().isSamePosition(step.position())) {
            return new Occurrences(step, node.evenBit, node.oddBit);
        }
        return (bits & 1) == 0
                ? new Occurrences(node.latest, plus(node.evenBit, step, bits >>> 1), node.oddBit)
                : new Occurrences(node.latest, node.evenBit, plus(node.oddBit, step, bits >>> 1));
    }
}
