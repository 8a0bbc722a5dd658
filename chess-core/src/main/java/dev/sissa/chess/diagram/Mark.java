package dev.sissa.chess.diagram;

import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Square;
import java.io.Serializable;

/** Reads the streams of release 1.1.0, which hold a {@link dev.sissa.chess.Mark} under this name. */
record Mark(Square from, Square to, MarkColor color) implements Serializable {
    private Object readResolve() {
        return new dev.sissa.chess.Mark(from, to, color);
    }
}
