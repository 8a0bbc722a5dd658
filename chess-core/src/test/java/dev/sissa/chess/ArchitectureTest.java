package dev.sissa.chess;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static dev.sissa.chess.testing.Library.BASE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.errorprone.annotations.CheckReturnValue;
import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaPackage;
import dev.sissa.chess.testing.Library;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses LIBRARY = Library.all();
    private static final List<String> FOUNDATIONS = List.of("internal", "packing", "text");

    /** Each row is a package, and those that it may use beside the foundations. */
    private static final String LAYERS = """
            review:    engine pgn live game tactics notation base
            engine:    pgn live game notation bridge base
            pgn:       live game proof notation bridge base
            live:      game proof tablebase notation base
            opening:   notation bridge base
            game:      proof tablebase notation bridge base
            tablebase: bridge base
            proof:     bridge base
            tactics:   bridge base
            perft:     bridge base
            notation:  bridge base
            book:      bridge base
            diagram:   base
            bridge:    secrets base
            base:      secrets codec variant
            secrets:   secrets
            codec:     variant
            variant:   variant
            """;

    static Stream<String> layers() {
        return LAYERS.lines();
    }

    static List<String> foundations() {
        return FOUNDATIONS;
    }

    @ParameterizedTest
    @MethodSource("layers")
    void aPackageUsesOnlyThoseBelowIt(String row) {
        List<String> names = List.of(row.split(":? +"));
        String[] allowed = Stream.concat(
                        Stream.concat(names.stream(), FOUNDATIONS.stream()).map(ArchitectureTest::pattern),
                        Stream.of(
                                "java..",
                                "org.jspecify.annotations",
                                "com.fasterxml.jackson.annotation",
                                "com.google.errorprone.annotations"))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage(pattern(names.get(0)))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(LIBRARY);
    }

    @ParameterizedTest
    @MethodSource("foundations")
    void theFoundationsKnowNoOtherPackage(String name) {
        classes()
                .that()
                .resideInAPackage(pattern(name))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        pattern(name), "java..", "org.jspecify.annotations", "com.fasterxml.jackson.annotation")
                .check(LIBRARY);
    }

    /** A new package would otherwise be free to use anything. */
    @Test
    void everyPackageIsALayerOrAFoundation() {
        String[] listed = Stream.concat(layers().map(row -> row.substring(0, row.indexOf(':'))), FOUNDATIONS.stream())
                .map(ArchitectureTest::pattern)
                .toArray(String[]::new);
        classes().should().resideInAnyPackage(listed).check(LIBRARY);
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

    /** Dropping the result of {@code game.apply(move)} is the first mistake of anyone who knows a mutable board. */
    @Test
    void everyMethodThatReturnsAChangedValueIsMarked() {
        List<String> unmarked = Library.publicTypes()
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(method -> returnsAChangedValue(method) && !method.isAnnotatedWith(CheckReturnValue.class))
                .map(JavaMember::getFullName)
                .toList();

        assertEquals(List.of(), unmarked);
    }

    private static boolean returnsAChangedValue(JavaMethod method) {
        JavaClass owner = method.getOwner();
        String returned = method.getReturnType().getName();
        boolean changesItsArgument = method.getRawReturnType().isEquivalentTo(Position.class)
                && method.getRawParameterTypes().contains(method.getRawReturnType());
        boolean changesItsOwner = (owner.isEnum() || owner.isAssignableTo(ChessValue.class))
                && !method.getModifiers().contains(JavaModifier.STATIC)
                && List.of(owner.getName(), "java.util.Optional<" + owner.getName() + ">")
                        .contains(returned);
        return changesItsOwner || changesItsArgument;
    }

    /** A project without Jackson would get a warning from javac for each element in a class that it uses. */
    @Test
    void optionalAnnotationsOfPublicTypesHaveNoElements() {
        List<String> withElements = Library.publicTypes()
                .flatMap(type -> Stream.<JavaAnnotation<?>>concat(
                        type.getAnnotations().stream(),
                        type.getMembers().stream().flatMap(member -> member.getAnnotations().stream())))
                .filter(annotation -> annotation.getRawType().getName().startsWith("com."))
                .filter(annotation -> annotation.getProperties().keySet().stream()
                        .anyMatch(annotation::hasExplicitlyDeclaredProperty))
                .map(JavaAnnotation::getDescription)
                .toList();

        assertEquals(List.of(), withElements);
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

    /** A shrinker cannot follow a member that is found by its name, and the compiler cannot check it. */
    @Test
    void nothingIsFoundByName() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.lang.reflect..", "java.lang.invoke..")
                .orShould()
                .callMethod(Class.class, "forName", String.class)
                .check(LIBRARY);
    }
}
