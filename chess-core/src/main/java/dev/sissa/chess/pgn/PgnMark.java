package dev.sissa.chess.pgn;

import dev.sissa.chess.Square;
import java.util.Objects;

/**
 * What an annotator drew on the board: an arrow, or a coloured square if both squares are the same.
 *
 * @param from where the arrow starts
 * @param to where it points
 * @param tint its colour
 */
public record PgnMark(Square from, Square to, Tint tint) {
    /** The colours that PGN can name. */
    public enum Tint {
        /** {@code G}. */
        GREEN,
        /** {@code R}. */
        RED,
        /** {@code Y}. */
        YELLOW,
        /** {@code B}. */
        BLUE
    }

    /** Creates a mark. */
    public PgnMark {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(to, "to");
        Objects.requireNonNull(tint, "tint");
    }

    /** Tells an arrow from a coloured square. */
    public boolean isArrow() {
        return from != to;
    }
}
