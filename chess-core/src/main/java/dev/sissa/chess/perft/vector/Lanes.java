package dev.sissa.chess.perft.vector;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The shape of vector that this processor prefers. Each of its lanes holds one bitboard. */
final class Lanes {
    static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    static final int WIDTH = LONGS.length();

    /** It is looked up by name, since this code is compiled for JDK 17, which lacks it. The JIT still sees a constant. */
    static final VectorOperators.Unary BIT_COUNT = operator("BIT_COUNT");

    private Lanes() {}

    private static VectorOperators.Unary operator(String name) {
        try {
            return (VectorOperators.Unary) VectorOperators.class.getField(name).get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This JDK has no VectorOperators." + name, e);
        }
    }
}
