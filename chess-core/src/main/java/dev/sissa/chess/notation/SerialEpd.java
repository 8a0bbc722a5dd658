package dev.sissa.chess.notation;

import java.io.Serializable;

/** What a stream holds in place of an {@link Epd}. Stored streams depend on the names of this record and its parts. */
record SerialEpd(String epd) implements Serializable {
    private Object readResolve() {
        return Epd.parse(epd);
    }
}
