package dev.sissa.chess.pgn;

import java.io.Serializable;

/** What a stream holds in place of a {@link PgnNode}. Stored streams depend on the names of this record and its parts. */
record SerialNode(PgnLine line) implements Serializable {
    private Object readResolve() {
        return line.nodes().get(0);
    }
}
