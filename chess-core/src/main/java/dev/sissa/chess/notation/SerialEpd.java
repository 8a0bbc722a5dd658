package dev.sissa.chess.notation;

import java.io.Serializable;

/** What a stream holds in place of an {@link Epd}. Stored streams depend on the names of this record and its parts. */
record SerialEpd(String epd) implements Serializable {
    /** In streams of 1.x, {@code variant} was an opcode like any other, and every position was of standard chess. */
    private Object readResolve() {
        return EpdReader.readAsStandard(epd);
    }

    record OfVariant(String epd) implements Serializable {
        private Object readResolve() {
            return Epd.parse(epd);
        }
    }
}
