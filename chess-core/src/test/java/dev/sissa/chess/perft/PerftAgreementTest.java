package dev.sissa.chess.perft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.EnumSet;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way to count agrees with the public API. On a JVM with the vector module, that includes the vector path. */
class PerftAgreementTest {
    private static final Set<PerftPath> PATHS =
            hasVectors() ? EnumSet.allOf(PerftPath.class) : EnumSet.of(PerftPath.SCALAR);

    /** It asks the JVM and not the library, so a vector path that is missing or cannot load fails these tests. */
    private static boolean hasVectors() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()
                || Runtime.version().feature() < 21) {
            return false;
        }
        try {
            Class<?> shapes = Class.forName("jdk.incubator.vector.VectorShape");
            Object preferred = shapes.getMethod("preferredShape").invoke(null);
            return (Integer) shapes.getMethod("vectorBitSize").invoke(preferred) >= 256;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The Vector API has changed", e);
        }
    }

    @Test
    void whereTheJvmHasVectorsLongCountsUseThem() {
        assumeTrue(hasVectors(), "this JVM has no vectors of 256 bits");
        assertEquals(PerftPath.VECTOR, Perft.path(Position.initial(), 9, PerftOptions.defaults()));
    }

    private static long throughApi(Position position, int depth) {
        if (depth == 1) {
            return position.legalMoves().size();
        }
        return position.legalMoves().stream()
                .mapToLong(move -> throughApi(position.apply(move), depth - 1))
                .sum();
    }

    @Property(seed = "1", tries = 3000)
    void theLastPliesAgree(
            @ForAll(supplier = Positions.class) Position position, @ForAll @IntRange(min = 1, max = 3) int depth) {
        long expected = throughApi(position, depth);
        for (PerftPath path : PATHS) {
            assertEquals(
                    expected,
                    Perft.count(position, depth, PerftOptions.defaults().withPath(path)),
                    path::name);
        }
    }

    /** Random positions seldom have so many moves to one square. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "kb6/pp6/2N1N3/1NBRBN2/2RnR3/1NBRBN2/2N1N3/7K w",
                "3r3k/6pp/2N1N3/1N3N2/2R1Q3/1NBPBN2/2N1N3/K7 w",
                "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"
            })
    void manyMovesToOneSquareAreAllCounted(String fen) {
        theLastPliesAgree(Position.fromFen(fen), 2);
    }

    @Property(seed = "2", tries = 40)
    void threadsAndACacheChangeNothing(
            @ForAll(supplier = Positions.class) Position position, @ForAll @IntRange(min = 1, max = 4) int threads) {
        int depth = throughApi(position, 2) < 400 ? 5 : 4;
        long expected = throughApi(position, depth);
        for (PerftPath path : PATHS) {
            PerftOptions options = PerftOptions.defaults().withPath(path).withThreads(threads);
            assertEquals(expected, Perft.count(position, depth, options), path::name);
            assertEquals(expected, Perft.count(position, depth, options.withCacheMegabytes(1)), path::name);
        }
    }

    @Test
    @Tag("slow")
    void aCrowdedCacheStaysRightUnderRaces() {
        PerftOptions options = PerftOptions.defaults().withThreads(8).withCacheMegabytes(1);
        assertEquals(3_009_794_393L, Perft.count(Position.fromFen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"), 8, options));
    }

    @Test
    void theVectorPathIsTakenOnlyWithItsModuleAndForLongCounts() {
        PerftOptions automatic = PerftOptions.defaults();
        if (!hasVectors()) {
            assertEquals(PerftPath.SCALAR, Perft.path(automatic));
            assertThrows(IllegalArgumentException.class, () -> automatic.withPath(PerftPath.VECTOR));
        }
        assertEquals(Perft.path(automatic), Perft.path(Position.initial(), 8, automatic));
        assertEquals(PerftPath.SCALAR, Perft.path(Position.initial(), 8, automatic.withThreads(16)));
        assertEquals(PerftPath.SCALAR, Perft.path(Position.initial(), 7, automatic));
        assertEquals(PerftPath.SCALAR, Perft.path(Position.initial(), 4, automatic));
        assertEquals(PerftPath.SCALAR, Perft.path(automatic.withCacheMegabytes(1)));
        assertEquals(PerftPath.SCALAR, Perft.path(Position.initial(), 7, automatic.withPath(PerftPath.SCALAR)));
    }
}
