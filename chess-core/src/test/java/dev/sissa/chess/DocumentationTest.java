package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.sissa.chess.testing.Example;
import dev.sissa.chess.testing.ExampleRunner;
import dev.sissa.chess.testing.Manual;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Checks the examples, links and version numbers in the README, the docs and the Javadoc. */
class DocumentationTest {
    private static final Manual MANUAL = Manual.CURRENT;
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
    private static final Pattern LOCAL_LINK =
            Pattern.compile("(?:\\]\\(|\\b(?:src|href)=\")(?!https?:)(?<file>[^)\"#]*)(?:#(?<anchor>[^)\"]*))?");
    private static final Pattern VERSION =
            Pattern.compile("(?:<revision>|<sissa.version>|chess-core:|chess-core</artifactId>\\s*<version>)([0-9.]+)");

    private static List<Example> examples() throws IOException {
        return Stream.concat(MANUAL.pageExamples().stream(), MANUAL.javadocExamples().stream())
                .toList();
    }

    @TestFactory
    Stream<DynamicTest> examplesPrintWhatTheySay(@TempDir Path folder) throws IOException {
        List<Example> examples = examples();
        ExampleRunner runner = new ExampleRunner(MANUAL, examples, folder);
        return examples.stream().map(example -> dynamicTest(example.name(), () -> runner.check(example)));
    }

    /** An example that does its work only if some file is there would pass without having run. */
    @Test
    void noExampleAsksWhetherAFileExists() throws IOException {
        List<String> questions = List.of(
                "exists",
                "notExists",
                "isFile",
                "isRegularFile",
                "isDirectory",
                "isReadable",
                "isExecutable",
                "canRead",
                "canExecute");
        assertEquals(
                List.of(),
                examples().stream()
                        .filter(example -> questions.stream().anyMatch(example::uses))
                        .toList());
    }

    @Test
    void linksLeadToFilesAndHeadings() throws IOException {
        List<String> links = new ArrayList<>();
        List<String> broken = new ArrayList<>();
        for (Path page : MANUAL.pages()) {
            Matcher link = LOCAL_LINK.matcher(prose(page));
            while (link.find()) {
                Path target = link.group("file").isEmpty() ? page : page.resolveSibling(link.group("file"));
                String anchor = link.group("anchor");
                links.add(link.group());
                if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
                    broken.add(page.getFileName() + ": " + link.group());
                }
            }
        }
        assertFalse(links.isEmpty());
        assertEquals(List.of(), broken);
    }

    /** A heading's anchor is its text in lower case, without punctuation, and with a hyphen for each space. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("(?U)[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) throws IOException {
        return CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
    }

    /** Users copy these, so they must spell the version out. */
    @Test
    void theReadmeAndTheExampleProjectsNameThisVersion() throws IOException {
        List<String> version = versionsIn(MANUAL.root().resolve("pom.xml"));
        assertEquals(1, version.size());
        List<Path> files = new ArrayList<>(MANUAL.files("chess-core/src/it", "pom.xml"));
        files.add(MANUAL.root().resolve("README.md"));
        for (Path file : files) {
            assertEquals(version, versionsIn(file), file.toString());
        }
    }

    private static List<String> versionsIn(Path file) throws IOException {
        return VERSION.matcher(Files.readString(file))
                .results()
                .map(version -> version.group(1))
                .distinct()
                .toList();
    }
}
