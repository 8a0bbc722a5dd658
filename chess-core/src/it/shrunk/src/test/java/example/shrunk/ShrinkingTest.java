package example.shrunk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.Position;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proguard.Configuration;
import proguard.ConfigurationParser;
import proguard.ProGuard;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.ObjectMapper;

/** A program that ProGuard has shrunk, optimized and obfuscated with the jar's rules prints what it printed before. */
class ShrinkingTest {
    private static final Path SISSA = location(Position.class);
    private static final Path PROGRAMS = location(Small.class);

    @TempDir
    private Path folder;

    @Test
    void aSmallProgramNeedsUnderHalfOfTheJar() throws Exception {
        Path shrunk = shrinkAndCompare(Small.class, "", List.of());

        assertTrue(Files.size(shrunk) < Files.size(SISSA) / 2, Files.size(shrunk) + " bytes");
    }

    @Test
    void pgnAndJacksonWork() throws Exception {
        shrinkAndCompare(
                Large.class,
                "",
                List.of(location(ObjectMapper.class), location(JsonParser.class), location(JsonValue.class)));
    }

    /** The extra rule stands for a program that uses every type. */
    @Test
    void theStreamsOfEveryReleaseOpen() throws Exception {
        shrinkAndCompare(Archive.class, "-keep public class dev.sissa.chess.**", List.of());
    }

    private Path shrinkAndCompare(Class<?> main, String extraRule, List<Path> libraries) throws Exception {
        Path shrunk = folder.resolve("shrunk.jar");
        String rules = """
                -include 'jar:%s!/META-INF/proguard/sissa.pro'
                -injars '%s'
                -injars '%s'(**/Small.class,**/%s.class)
                -outjars '%s'
                -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
                -keep class %s { public static void main(java.lang.String[]); }
                -dontnote
                """.formatted(SISSA.toUri(), SISSA, PROGRAMS, main.getSimpleName(), shrunk, main.getName())
                + libraries.stream().map(jar -> "-libraryjars '" + jar + "'\n").collect(Collectors.joining())
                + extraRule;
        Configuration configuration = new Configuration();
        try (ConfigurationParser parser =
                new ConfigurationParser(rules, "the test's rules", null, System.getProperties())) {
            parser.parse(configuration);
        }
        new ProGuard(configuration).execute();

        String whole = run(main, Stream.concat(Stream.of(SISSA, PROGRAMS), libraries.stream()));
        assertTrue(whole.startsWith("1. e4 e5") && whole.contains("Bishop's Opening"), whole);
        assertFalse(whole.contains("\nfalse "), whole);
        assertEquals(whole, run(main, Stream.concat(Stream.of(shrunk), libraries.stream())));
        return shrunk;
    }

    private static String run(Class<?> main, Stream<Path> classPath) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String path = classPath.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        Process process = new ProcessBuilder(java, "--class-path", path, main.getName())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), printed);
        // The JVM echoes the user's own options.
        return printed.replaceAll("(?m)^.*Picked up .*\\R", "");
    }

    private static Path location(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
