package dev.sissa.chess.notation;

import dev.sissa.chess.notation.algebraic.PieceLetters;
import java.io.Serializable;

/** What a stream holds in place of an {@link Algebraic}. Stored streams depend on the names of this record and its parts. */
record SerialAlgebraic(String letters, boolean longForm) implements Serializable {
    private Object readResolve() {
        return new Algebraic(PieceLetters.parse(letters), longForm);
    }
}
