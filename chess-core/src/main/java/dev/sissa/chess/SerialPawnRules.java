package dev.sissa.chess;

import java.io.Serializable;

/** What a stream holds in place of {@link PawnRules}. Stored streams depend on the names of this record and its parts. */
record SerialPawnRules(PawnPassing passing, boolean queenOnlyPromotion) implements Serializable {
    private Object readResolve() {
        return PawnRules.of(passing, queenOnlyPromotion);
    }
}
