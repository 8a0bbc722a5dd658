package dev.sissa.chess.perft.vector;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The vectors that this processor prefers. */
final class Lanes {
    static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    static final int WIDTH = LONGS.length();

    /** Looked up by name because JDK 17, which this is compiled for, lacks it. The JIT still sees a constant. */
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
