package dev.sissa.chess.perft;

import dev.sissa.chess.internal.MoveTally;
import dev.sissa.chess.internal.NotOnAndroid;
import java.lang.reflect.Constructor;
import java.util.Optional;

/**
 * Loads the vector code if the user has added the incubator module. A {@code requires static} would do that too, but
 * makes javac warn in every modular project that uses this one.
 */
@NotOnAndroid("VectorSupport comes here only on a recent JDK")
final class VectorLoader {
    private static final String MODULE = "jdk.incubator.vector";
    private static final String TALLY = "dev.sissa.chess.perft.vector.VectorTally";

    /** With narrower vectors than 256 bits, the scalar code is the faster. */
    private static final int FEWEST_LANES = 4;

    private VectorLoader() {}

    static Optional<Constructor<? extends MoveTally>> load() {
        Optional<Module> vectors = ModuleLayer.boot().findModule(MODULE);
        if (vectors.isEmpty()) {
            return Optional.empty();
        }
        VectorLoader.class.getModule().addReads(vectors.get());
        try {
            Class<? extends MoveTally> tally = Class.forName(TALLY).asSubclass(MoveTally.class);
            int lanes = (Integer) tally.getMethod("width").invoke(null);
            return lanes < FEWEST_LANES ? Optional.empty() : Optional.of(tally.getConstructor());
        } catch (ReflectiveOperationException | LinkageError e) {
            // An incubating API may change in a later JDK, and the scalar code still counts.
            System.getLogger(TALLY).log(System.Logger.Level.WARNING, "Perft cannot load its vector code", e);
            return Optional.empty();
        }
    }
}
