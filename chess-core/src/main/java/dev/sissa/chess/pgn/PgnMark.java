package dev.sissa.chess.pgn;

import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Square;
import java.io.Serializable;

/** Reads the streams of release 1.1.0, which hold a {@link Mark} under this name. */
record PgnMark(Square from, Square to, MarkColor color) implements Serializable {
    private Object readResolve() {
        return new Mark(from, to, color);
    }
}
