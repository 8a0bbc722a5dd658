package dev.sissa.chess;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String BASE = "dev.sissa.chess";
    private static final String[] HIDDEN = {
        "..internal..", "..bridge..", "..packing..", "..perft.leaves..", "..perft.vector..", "..proof.helpmate.."
    };
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .importUrl(Position.class.getProtectionDomain().getCodeSource().getLocation());

    @ParameterizedTest
    @CsvSource({
        "pgn,      game proof notation bridge base internal",
        "game,     proof notation base packing internal",
        "proof,    bridge base internal",
        "perft,    bridge base internal",
        "notation, base internal",
        "book,     base internal",
        "diagram,  base internal",
        "bridge,   base internal",
        "base,     packing internal",
        "packing,  packing",
        "internal, internal",
    })
    void aPackageUsesOnlyThoseBelowIt(String user, String used) {
        String[] allowed = Stream.concat(
                        Stream.of((user + " " + used).split(" ", -1)).map(ArchitectureTest::pattern),
                        Stream.of("java..", "jdk.incubator.vector", "org.jspecify.annotations"))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage(pattern(user))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(LIBRARY);
    }

    private static String pattern(String name) {
        return name.equals("base") ? BASE : BASE + "." + name + "..";
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.sissa.(**)").should().beFreeOfCycles().check(LIBRARY);
    }

    @Test
    void noExportedMemberMentionsAHiddenType() {
        List<String> leaks = LIBRARY.stream()
                .filter(type -> !isHidden(type) && type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(member -> member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isHidden))
                .map(JavaMember::getFullName)
                .toList();
        assertEquals(List.of(), leaks);
    }

    private static boolean isHidden(JavaClass type) {
        return JavaClass.Predicates.resideInAnyPackage(HIDDEN).test(type);
    }

    @Test
    void thereIsNoMutableGlobalState() {
        fields().that().areStatic().should().beFinal().check(LIBRARY);
    }
}
