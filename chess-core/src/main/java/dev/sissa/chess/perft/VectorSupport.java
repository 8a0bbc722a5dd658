package dev.sissa.chess.perft;

import dev.sissa.chess.internal.MoveTally;
import java.lang.reflect.Constructor;
import java.util.Optional;

/** Tells whether the vector code may run, and creates it. */
final class VectorSupport {
    /** The oldest JDK on which the vector code is known to pay. JDK 17 cannot count the bits of a lane. */
    private static final int OLDEST_JDK = 21;

    private static final Optional<Constructor<? extends MoveTally>> CONSTRUCTOR =
            isRecentJdk() && hasOptimizingCompiler() ? VectorLoader.load() : Optional.empty();

    private VectorSupport() {}

    /** Whether the vector code can run here, and will be compiled to vector instructions. */
    static boolean isAvailable() {
        return CONSTRUCTOR.isPresent();
    }

    static MoveTally newTally() {
        try {
            return CONSTRUCTOR.orElseThrow().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot create the vector tally", e);
        }
    }

    /** It asks a property, since Android has neither {@code Runtime.version()} nor modules. There it is "0.9". */
    private static boolean isRecentJdk() {
        String version = System.getProperty("java.specification.version", "");
        return version.matches("[0-9]{1,9}") && Integer.parseInt(version) >= OLDEST_JDK;
    }

    /** Only HotSpot's last tier turns vectors into instructions; below it they are objects, and very slow. */
    private static boolean hasOptimizingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return mode.startsWith("mixed mode") && !mode.contains("emulated-client");
    }
}
