package dev.sissa.chess.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles a manual's examples against today's library and its test dependencies, and runs them one at a time. */
public final class ExampleRunner {
    /** What an example that reads the keyboard is given: a legal first move, and a mistake. */
    private static final String TYPED = "e4\nKe5\n";

    /** A file that an example names but cannot make, and where it is below the folder that a system property gives. */
    private record Supplied(Pattern literal, String property, String below) {}

    private static final List<Supplied> SUPPLIED = List.of(
            new Supplied(Pattern.compile("\"(?:/usr/games/)?((?:fairy-)?stockfish)\""), "sissa.programs", "/"),
            new Supplied(Pattern.compile("\"(syzygy)\""), "sissa.shared", "/data/"));

    private static final List<String> IMPLIED_IMPORTS = List.of(
            "java.io.*",
            "java.nio.charset.*",
            "java.nio.file.*",
            "java.time.*",
            "java.util.*",
            "java.util.function.*",
            "java.util.stream.*");

    /** The last top-level class that begins before a main method is the one that holds it. */
    private static final Pattern MAIN_CLASS =
            Pattern.compile("(?ms)\\A.*^(?:public |final )*class (\\w+).*\\bstatic void main\\(");

    private final Path folder;
    private final Map<Example, String> mainClasses = new HashMap<>();
    private final Map<Example, List<String>> errors = new HashMap<>();

    /** Compiles the examples into {@code folder}. The manual says where the types that they do not import belong. */
    public ExampleRunner(Manual manual, List<Example> examples, Path folder) throws IOException {
        assertFalse(examples.isEmpty(), "the manual has no examples");
        this.folder = folder;
        List<String> exportedTypes = manual.exportedTypes();
        Map<Path, Example> sources = new HashMap<>();
        for (Example example : examples) {
            sources.put(write(example, "example" + sources.size(), exportedTypes), example);
        }
        // One error stops javac from writing any class, so the examples without errors are compiled again.
        while (!sources.isEmpty() && !compile(sources)) {
            assertTrue(sources.values().removeIf(errors::containsKey), "javac failed, and blamed no example");
        }
    }

    private Path write(Example example, String packageName, List<String> exportedTypes) throws IOException {
        Matcher program = MAIN_CLASS.matcher(example.code());
        boolean isProgram = program.find();
        String className = isProgram ? program.group(1) : "Body";
        String source = isProgram ? example.code() : wrapInClass(example, className, exportedTypes);
        mainClasses.put(example, packageName + "." + className);
        Path file = Files.createDirectory(folder.resolve(packageName)).resolve(className + ".java");
        return Files.writeString(file, "package " + packageName + ";\n" + withSuppliedFiles(source));
    }

    /** Each of the library's types is imported by its full name, so that moving one to another package is a break. */
    private static String wrapInClass(Example example, String className, List<String> exportedTypes) {
        Stream<String> usedTypes =
                exportedTypes.stream().filter(type -> example.uses(type.substring(type.lastIndexOf('.') + 1)));
        return Stream.concat(IMPLIED_IMPORTS.stream(), usedTypes)
                        .map(name -> "import " + name + ";\n")
                        .collect(joining())
                + example.code()
                        .lines()
                        .filter(line -> line.startsWith("import "))
                        .collect(joining("\n"))
                + "\nclass " + className + " { public static void main(String[] args) throws Exception {\n"
                + example.code().replaceAll("(?m)^import .*", "")
                + "\n}}";
    }

    private static String withSuppliedFiles(String source) {
        for (Supplied file : SUPPLIED) {
            String place = System.getProperty(file.property, "").replace(File.separatorChar, '/') + file.below;
            source = file.literal.matcher(source).replaceAll('"' + Matcher.quoteReplacement(place) + "$1\"");
        }
        return source;
    }

    private boolean compile(Map<Path, Example> sources) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        List<String> options =
                List.of("-proc:none", "--should-stop=ifError=FLOW", "-cp", System.getProperty("java.class.path"));
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            boolean compiled = javac.getTask(
                            null,
                            files,
                            diagnostics,
                            options,
                            null,
                            files.getJavaFileObjectsFromPaths(sources.keySet()))
                    .call();
            for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
                if (found.getKind() == Diagnostic.Kind.ERROR) {
                    errors.computeIfAbsent(sources.get(files.asPath(found.getSource())), example -> new ArrayList<>())
                            .add(found.getMessage(Locale.ROOT));
                }
            }
            return compiled;
        }
    }

    public List<String> compileErrors(Example example) {
        return errors.getOrDefault(example, List.of());
    }

    /**
     * Fails unless the example compiles, runs, and prints exactly its stated output, if it states any. The test is
     * skipped after the first of these if the example needs an engine or tables that were not supplied.
     */
    public void check(Example example) throws IOException, ReflectiveOperationException {
        assertEquals(List.of(), compileErrors(example), example + " does not compile");
        for (Supplied file : SUPPLIED) {
            assumeTrue(
                    !file.literal.matcher(example.code()).find() || System.getProperty(file.property) != null,
                    example + " compiles, but needs -D" + file.property + " to run");
        }
        List<String> output = run(example).lines().map(String::stripTrailing).toList();
        if (!example.statedOutput().isEmpty()) {
            assertEquals(example.statedOutput(), output, example + " prints something else");
        }
    }

    private String run(Example example) throws IOException, ReflectiveOperationException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        InputStream keyboard = System.in;
        System.setIn(new ByteArrayInputStream(TYPED.getBytes(UTF_8)));
        System.setOut(new PrintStream(printed, true, UTF_8));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Method main = loader.loadClass(mainClasses.get(example)).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
            System.setIn(keyboard);
        }
        return printed.toString(UTF_8);
    }
}
