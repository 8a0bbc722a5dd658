package dev.sissa.chess.book;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.io.Serializable;
import java.util.AbstractMap;

/** Release 1.1.0 stored the entries of a book under this name, and they open as pairs of a position and a move. */
record BookEntry(Position position, Move move, int weight) implements Serializable {
    private Object readResolve() {
        return new AbstractMap.SimpleImmutableEntry<>(position, new BookMove(move, weight));
    }
}
