package dev.sissa.chess.perft.leaves;

import java.lang.reflect.Constructor;
import java.util.Optional;

/**
 * Loads the vector code if the user has added the incubator module. A {@code requires static} would do that too, but
 * makes javac warn in every modular project that uses this one.
 */
public final class VectorSupport {
    private static final String MODULE = "jdk.incubator.vector";
    private static final String COUNTER = "dev.sissa.chess.perft.vector.VectorLeafCounter";

    /** The oldest JDK on which the vector code is known to be the faster; 17 has no population count for lanes. */
    private static final int OLDEST_JDK = 21;

    /** With narrower vectors than 256 bits, the scalar code is the faster. */
    private static final int FEWEST_LANES = 4;

    private static final Optional<Constructor<? extends LeafCounter>> CONSTRUCTOR = load();

    private VectorSupport() {}

    /** Whether the vector code can run here, and runs faster than the scalar code. */
    public static boolean isAvailable() {
        return CONSTRUCTOR.isPresent();
    }

    public static LeafCounter newCounter() {
        try {
            return CONSTRUCTOR.orElseThrow().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot create " + COUNTER, e);
        }
    }

    private static Optional<Constructor<? extends LeafCounter>> load() {
        Optional<Module> vectors = ModuleLayer.boot().findModule(MODULE);
        if (vectors.isEmpty() || Runtime.version().feature() < OLDEST_JDK || !hasOptimizingCompiler()) {
            return Optional.empty();
        }
        VectorSupport.class.getModule().addReads(vectors.get());
        try {
            Class<? extends LeafCounter> counter = Class.forName(COUNTER).asSubclass(LeafCounter.class);
            int lanes = (Integer) counter.getMethod("width").invoke(null);
            return lanes < FEWEST_LANES ? Optional.empty() : Optional.of(counter.getConstructor());
        } catch (ReflectiveOperationException | LinkageError e) {
            return Optional.empty(); // an incubating API may change in a later JDK, and the scalar code still counts
        }
    }

    /** Only HotSpot's last tier turns vectors into instructions; below it they are objects, and very slow. */
    private static boolean hasOptimizingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return mode.startsWith("mixed mode") && !mode.contains("emulated-client");
    }
}
