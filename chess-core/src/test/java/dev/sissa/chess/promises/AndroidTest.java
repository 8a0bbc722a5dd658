package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaAccess;
import dev.sissa.chess.testing.Library;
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
}
