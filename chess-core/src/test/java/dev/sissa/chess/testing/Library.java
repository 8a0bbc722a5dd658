package dev.sissa.chess.testing;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.sissa.chess.Position;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The library's compiled classes, for tests of its shape. */
public final class Library {
    public static final String BASE = "dev.sissa.chess";

    private static final Path FOLDER = Path.of(URI.create(
            Position.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath(FOLDER);
    private static final Set<String> EXPORTED =
            ModuleFinder.of(FOLDER).find(BASE).orElseThrow().descriptor().exports().stream()
                    .map(ModuleDescriptor.Exports::source)
                    .collect(Collectors.toSet());

    private Library() {}

    public static JavaClasses all() {
        return CLASSES;
    }

    /** The types that users can name. */
    public static Stream<JavaClass> publicTypes() {
        return CLASSES.stream()
                .filter(type -> !isHidden(type) && type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    public static boolean isHidden(JavaClass type) {
        return type.getPackageName().startsWith(BASE) && !EXPORTED.contains(type.getPackageName());
    }
}
