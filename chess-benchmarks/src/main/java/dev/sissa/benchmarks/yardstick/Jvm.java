package dev.sissa.benchmarks.yardstick;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Says how to start a JVM for one side of a race, so that no side shapes another's compiled code. */
public record Jvm(String java, String classPath) {
    public static final Jvm CURRENT = new Jvm(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(), System.getProperty("java.class.path"));

    public Jvm withJava(String otherJava) {
        return new Jvm(otherJava, classPath);
    }

    /** Returns a JVM that takes the library from another jar, or from a folder of classes. */
    public Jvm withLibrary(Path library) throws IOException {
        if (!Files.exists(library)) {
            throw new NoSuchFileException(library.toString());
        }
        // With any other jar, the race would be between this build and itself.
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {library.toUri().toURL()}, null)) {
            if (loader.findResource("dev/sissa/chess/Position.class") == null) {
                throw new IllegalArgumentException(library + " is not a chess-core jar");
            }
        }
        return new Jvm(java, library + File.pathSeparator + classPath);
    }

    /** The heap is touched beforehand, because a fresh page is slow. */
    public List<String> command(Class<?> main, Object... arguments) {
        return Stream.concat(
                        Stream.of(java, "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch", "-cp", classPath, main.getName()),
                        Stream.of(arguments).map(Object::toString))
                .toList();
    }
}
