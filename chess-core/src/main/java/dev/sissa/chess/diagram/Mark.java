package dev.sissa.chess.diagram;

import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Square;
import java.io.Serializable;
import java.util.Locale;
import java.util.Objects;

/** An arrow, or a ring if its two squares are the same. */
record Mark(Square from, Square to, MarkColor color) implements Serializable {
    Mark {
        Objects.requireNonNull(from);
        Objects.requireNonNull(to);
        Objects.requireNonNull(color);
    }

    boolean isRing() {
        return from == to;
    }

    boolean covers(Mark other) {
        return from == other.from && to == other.to;
    }

    String description() {
        String what = isRing() ? "Marked: " + from : "Arrow: " + from + "-" + to;
        return what + " (" + color.name().toLowerCase(Locale.ROOT) + ")";
    }
}
