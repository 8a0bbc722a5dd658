package dev.sissa.chess.promises;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.sissa.chess.testing.Example;
import dev.sissa.chess.testing.ExampleRunner;
import dev.sissa.chess.testing.Manual;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The examples in the manual of the last release work with today's library, except for those that an upgrade step in
 * the changelog marks, as in {@code <!-- breaks games.md:12 -->}. A marked example must really be broken.
 */
@Tag("slow")
class ReleasedExamplesTest {
    private static final Path ROOT = Manual.CURRENT.root();
    private static final Pattern MARK = Pattern.compile("<!-- breaks (\\S+) -->");
    private static final Pattern QUOTED_CODE = Pattern.compile("`([^`]+)`");
    private static final Pattern MISSING_NAME = Pattern.compile("symbol: +\\w+ (\\w+)");

    /** A step is a paragraph, an item of a list or a row of a table. */
    private static final String BETWEEN_STEPS = "\n\n|\n(?=[-|] )";

    @TestFactory
    Stream<DynamicTest> anExampleWorksOrHasItsUpgradeStep(@TempDir Path folder) throws Exception {
        assumeTrue(
                Files.exists(ROOT.resolve(".git"))
                        && git("rev-parse", "--is-shallow-repository").equals("false"),
                "this tree lacks its git history");
        List<String> releases = Files.readAllLines(ROOT.resolve(".ci/releases"));
        String[] commitAndVersion = releases.get(releases.size() - 1).split(" ", 2);
        String changes = changesSince(commitAndVersion[1]);
        Map<String, String> steps = stepsByExample(changes);

        Path archive = folder.resolve("release.zip");
        git("archive", "--output=" + archive, commitAndVersion[0], "README.md", "docs", Manual.SOURCES);
        try (FileSystem release = FileSystems.newFileSystem(archive)) {
            Manual manual = new Manual(release.getPath("/"));
            List<Example> examples = manual.pageExamples();
            List<String> names = examples.stream().map(Example::name).toList();
            steps.keySet()
                    .forEach(name -> assertTrue(names.contains(name), name + " is marked, but is not one of " + names));
            ExampleRunner runner = new ExampleRunner(manual, examples, folder);
            return examples.stream()
                    .map(example -> dynamicTest(example.name(), () -> {
                        Optional<Throwable> failure = failureOf(runner, example);
                        String step = steps.get(example.name());
                        if (step == null) {
                            failure.ifPresent(cause -> fail(
                                    "Mend the library, or end the upgrade step with <!-- breaks " + example + " -->",
                                    cause));
                        } else {
                            assertTrue(failure.isPresent(), example + " works, so remove its mark from the changelog");
                            assertTrue(
                                    quotedNames(step).stream().anyMatch(example::uses),
                                    "This step names nothing in " + example + ": " + step);
                            assertMissingNamesAreListed(runner.compileErrors(example), quotedNames(changes));
                        }
                    }));
        }
    }

    private static Optional<Throwable> failureOf(ExampleRunner runner, Example example) throws Exception {
        try {
            runner.check(example);
            return Optional.empty();
        } catch (AssertionError | InvocationTargetException failure) {
            return Optional.of(failure);
        }
    }

    /** The mark of one break must not hide another in the same example. */
    private static void assertMissingNamesAreListed(List<String> compileErrors, List<String> listed) {
        List<String> unlisted = MISSING_NAME
                .matcher(String.join("\n", compileErrors))
                .results()
                .map(missing -> missing.group(1))
                .filter(name -> !listed.contains(name))
                .toList();
        assertEquals(List.of(), unlisted, "The changelog has no upgrade step for these names");
    }

    private static String changesSince(String version) throws IOException {
        String changelog = Files.readString(ROOT.resolve("docs/CHANGELOG.md"));
        int release = changelog.indexOf("\n## " + version + "\n");
        assertTrue(release >= 0, "The changelog has no section for " + version);
        return changelog.substring(0, release);
    }

    private static Map<String, String> stepsByExample(String changes) {
        Map<String, String> steps = new HashMap<>();
        for (String step : changes.split(BETWEEN_STEPS, -1)) {
            MARK.matcher(step).results().forEach(mark -> steps.merge(mark.group(1), step, String::concat));
        }
        return steps;
    }

    private static List<String> quotedNames(String markdown) {
        return QUOTED_CODE
                .matcher(markdown)
                .results()
                .flatMap(code -> Stream.of(code.group(1).split("\\W+")))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private static String git(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("git", "-C", ROOT.toString()));
        Collections.addAll(command, arguments);
        Process git = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        assertEquals(0, git.waitFor(), output);
        return output;
    }
}
