package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The breaks of a released program that japicmp misses or misjudges. */
@EnabledIfSystemProperty(named = "released.jar", matches = ".+", disabledReason = ".ci/compatibility names the jar")
class ReleasedTypesTest {
    /** Users switch over enums, sealed types and records. */
    @Test
    void releasedTypesKeepTheirCases() throws Exception {
        assertUnchanged(type -> !cases(type).isEmpty(), ReleasedTypesTest::cases);
    }

    @Test
    void typesThatUsersExtendAskForNoNewMethod() throws Exception {
        assertUnchanged(
                type -> Modifier.isAbstract(type.getModifiers()) && !type.isSealed() && !type.isEnum(),
                ReleasedTypesTest::abstractMethods);
    }

    private static void assertUnchanged(Predicate<Class<?>> chosen, Function<Class<?>, List<String>> shape)
            throws Exception {
        Path jar = Path.of(System.getProperty("released.jar"));
        ModuleReference module = ModuleFinder.of(jar).findAll().iterator().next();
        Set<String> exported = module.descriptor().exports().stream()
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        Map<String, List<String>> released = new TreeMap<>();
        try (ModuleReader files = module.open();
                URLClassLoader loader =
                        new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            for (String file :
                    files.list().filter(name -> name.matches("[^-]+\\.class")).toList()) {
                Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'), false, loader);
                if (exported.contains(type.getPackageName())
                        && Modifier.isPublic(type.getModifiers())
                        && chosen.test(type)) {
                    released.put(type.getName(), shape.apply(type));
                }
            }
        }
        assertFalse(released.isEmpty());
        for (Map.Entry<String, List<String>> type : released.entrySet()) {
            assertEquals(type.getValue(), shape.apply(Class.forName(type.getKey())), type.getKey());
        }
    }

    private static List<String> abstractMethods(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(Object::toString)
                .sorted()
                .toList();
    }

    private static List<String> cases(Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .toList();
        }
        if (type.isSealed()) {
            return Stream.of(type.getPermittedSubclasses())
                    .map(Class::getName)
                    .sorted()
                    .toList();
        }
        return type.isRecord()
                ? Stream.of(type.getRecordComponents()).map(Object::toString).toList()
                : List.of();
    }
}
