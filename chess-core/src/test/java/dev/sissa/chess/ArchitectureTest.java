package dev.sissa.chess;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static dev.sissa.chess.testing.Library.BASE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaPackage;
import dev.sissa.chess.testing.Library;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses LIBRARY = Library.all();

    @ParameterizedTest
    @CsvSource({
        "engine,   pgn live game notation base",
        "pgn,      live game proof notation bridge base",
        "live,     game proof tablebase notation base",
        "opening,  notation bridge base",
        "game,     proof tablebase notation bridge base",
        "tablebase, bridge base",
        "proof,    bridge base",
        "perft,    bridge base",
        "notation, bridge base",
        "book,     bridge base",
        "diagram,  base",
        "bridge,   base",
        "base,     base",
    })
    void aPackageUsesOnlyThoseBelowIt(String user, String used) {
        String[] allowed = Stream.concat(
                        Stream.of((user + " " + used + " internal packing text").split(" ", -1))
                                .map(ArchitectureTest::pattern),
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

    @ParameterizedTest
    @ValueSource(strings = {"internal", "packing", "text"})
    void theFoundationsKnowNoOtherPackage(String name) {
        classes()
                .that()
                .resideInAPackage(pattern(name))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(pattern(name), "java..", "org.jspecify.annotations")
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
        List<String> leaks = Library.publicTypes()
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(member -> member.getAllInvolvedRawTypes().stream().anyMatch(Library::isHidden))
                .map(JavaMember::getFullName)
                .toList();
        assertEquals(List.of(), leaks);
    }

    /** On the class path, Kotlin sees only the packages' marks and not the module's. */
    @Test
    void everyPackageIsNullMarked() {
        List<String> unmarked = LIBRARY.stream()
                .map(JavaClass::getPackage)
                .filter(folder -> !folder.isAnnotatedWith(NullMarked.class))
                .map(JavaPackage::getName)
                .distinct()
                .toList();
        assertEquals(List.of(), unmarked);
    }

    @Test
    void thereIsNoMutableGlobalState() {
        fields().that().areStatic().should().beFinal().check(LIBRARY);
    }
}
