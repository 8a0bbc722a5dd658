package dev.sissa.chess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs every Java example in the README, the docs and the Javadoc. An example is a method body that may
 * begin with imports. Its {@code // =>} comments, if it has any, must be exactly the lines that it prints.
 */
class DocumentationTest {
    private static final Path ROOT = Path.of("..");
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Pattern EXAMPLE =
            Pattern.compile("^```java\n(.*?)^```|<pre>\\{@code\n(.*?)\\}</pre>", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern PRINTED = Pattern.compile("// => ?(.*)");
    private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]+)");

    private static final Pattern VERSION =
            Pattern.compile("(?:<revision>|<sissa.version>|chess-core:|chess-core</artifactId><version>)([0-9.]+)");

    private record Example(String className, String origin, String code) {}

    @TestFactory
    Stream<DynamicTest> examplesPrintWhatTheySay(@TempDir Path folder) throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path file : Stream.concat(pages().stream(), files(SOURCES, ".java").stream())
                .toList()) {
            Matcher matcher = EXAMPLE.matcher(Files.readString(file));
            while (matcher.find()) {
                String code = matcher.group(1) != null
                        ? matcher.group(1)
                        : matcher.group(2).replaceAll("(?m)^ *\\* ?", "");
                String name = file.getFileName().toString().replaceAll("\\W", "_") + examples.size();
                examples.add(new Example(name, file.toString(), code));
            }
        }
        assertFalse(examples.isEmpty());
        compile(examples, folder);
        return examples.stream().map(example -> DynamicTest.dynamicTest(example.className, () -> run(example, folder)));
    }

    @Test
    void linksLeadToFiles() throws IOException {
        for (Path page : pages()) {
            LINK.matcher(Files.readString(page))
                    .results()
                    .forEach(link ->
                            assertTrue(Files.exists(page.resolveSibling(link.group(1))), page + ": " + link.group(1)));
        }
    }

    /** Users copy these, so they must spell the version out. */
    @Test
    void theReadmeAndTheExampleProjectsNameThisVersion() throws IOException {
        List<Path> files = new ArrayList<>(files(Path.of("src/it"), "pom.xml"));
        files.add(ROOT.resolve("README.md"));
        for (Path file : files) {
            assertEquals(versionsIn(ROOT.resolve("pom.xml")), versionsIn(file), file.toString());
        }
    }

    private static List<String> versionsIn(Path file) throws IOException {
        return VERSION.matcher(Files.readString(file))
                .results()
                .map(version -> version.group(1))
                .distinct()
                .toList();
    }

    private static List<Path> pages() throws IOException {
        return Stream.concat(Stream.of(ROOT.resolve("README.md")), files(ROOT.resolve("docs"), ".md").stream())
                .toList();
    }

    private static List<Path> files(Path folder, String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    private static void compile(List<Example> examples, Path folder) throws IOException {
        String imports = Stream.concat(
                        Stream.of(
                                "java.io",
                                "java.nio.charset",
                                "java.nio.file",
                                "java.time",
                                "java.util",
                                "java.util.stream"),
                        Pattern.compile("exports (.*);")
                                .matcher(Files.readString(SOURCES.resolve("module-info.java")))
                                .results()
                                .map(exported -> exported.group(1)))
                .map(name -> "import " + name + ".*;")
                .collect(Collectors.joining());
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
        for (Example example : examples) {
            String source = imports
                    + lines(example, true)
                    + "public class " + example.className + " { public static void run() throws Exception {\n"
                    + lines(example, false)
                    + "\n}}";
            arguments.add(Files.writeString(folder.resolve(example.className + ".java"), source)
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));
        assertEquals(0, status, errors.toString(UTF_8));
    }

    private static String lines(Example example, boolean imports) {
        return example.code
                .lines()
                .filter(line -> line.startsWith("import ") == imports)
                .collect(Collectors.joining("\n"));
    }

    private static void run(Example example, Path folder) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, UTF_8));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Position.class.getClassLoader())) {
            loader.loadClass(example.className).getMethod("run").invoke(null);
        } finally {
            System.setOut(console);
        }
        List<String> expected = PRINTED.matcher(example.code)
                .results()
                .map(line -> line.group(1))
                .toList();
        if (!expected.isEmpty()) {
            assertEquals(
                    expected,
                    printed.toString(UTF_8).lines().map(String::stripTrailing).toList(),
                    example.origin);
        }
    }
}
