package dev.sissa.chess.promises;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.domain.JavaAccess;
import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.testing.Library;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What animal-sniffer cannot see, since it excuses whole types or nothing. */
class AndroidTest {
    /** The methods of the excused types that Java 17 has, and that neither API 26 nor desugaring supplies. */
    private static final String UNSUPPLIED =
            "java.lang.String.(lines|formatted|indent|stripIndent|transform|translateEscapes"
                    + "|describeConstable|resolveConstantDesc)|java.util.stream.Stream.mapMulti.*";

    @Test
    void excusedTypesAreUsedOnlyAsFarAsDesugaringGoes() {
        List<String> uses = Library.all().stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(use -> (use.getTargetOwner().getName() + "." + use.getName()).matches(UNSUPPLIED))
                .map(JavaAccess::getDescription)
                .toList();
        assertEquals(List.of(), uses);
    }

    @Test
    void theVectorCodeIsReachedOnlyByName() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..perft.vector")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..perft.vector", "jdk.incubator.vector")
                .check(Library.all());
    }

    @Test
    void perftCountsWithoutTheClassesThatNeedModules() throws Exception {
        String specification = System.setProperty("java.specification.version", "0.9");
        URL library = Position.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader android = new URLClassLoader(new URL[] {library}, null) {
            @Override
            public Class<?> loadClass(String name) throws ClassNotFoundException {
                assertFalse(name.matches("java.lang.Module.*|.*VectorLoader|.*\\.vector\\..*"), name);
                return super.loadClass(name);
            }
        }) {
            Class<?> position = android.loadClass(Position.class.getName());
            Object leaves = android.loadClass(Perft.class.getName())
                    .getMethod("count", position, int.class)
                    .invoke(null, position.getMethod("initial").invoke(null), 4);
            assertEquals(197_281L, leaves);
        } finally {
            System.setProperty("java.specification.version", specification);
        }
    }
}
