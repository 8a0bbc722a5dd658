package dev.sissa.chess.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README, the docs and the Javadoc of one version of the project, whose top folder is {@code root}. */
public record Manual(Path root) {
    public static final Manual CURRENT = new Manual(Path.of(".."));
    public static final String SOURCES = "chess-core/src/main/java";

    private static final Pattern EXAMPLE_IN_PAGE = Pattern.compile("(?ms)^ *```java\\b[^\n]*\n(.*?)^ *```");
    private static final Pattern EXAMPLE_IN_JAVADOC = Pattern.compile("(?s)<pre>\\{@code\n(.*?)\\}</pre>");
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    public List<Path> pages() throws IOException {
        return Stream.concat(Stream.of(root.resolve("README.md")), files("docs", ".md").stream())
                .toList();
    }

    public List<Example> pageExamples() throws IOException {
        return examples(pages(), EXAMPLE_IN_PAGE);
    }

    public List<Example> javadocExamples() throws IOException {
        return examples(files(SOURCES, ".java"), EXAMPLE_IN_JAVADOC).stream()
                .map(example -> new Example(example.name(), example.code().replaceAll("(?m)^ *\\* ?", "")))
                .toList();
    }

    private static List<Example> examples(List<Path> files, Pattern block) throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path file : files) {
            String text = Files.readString(file);
            Matcher found = block.matcher(text);
            while (found.find()) {
                long line = text.substring(0, found.start(1)).lines().count();
                examples.add(new Example(file.getFileName() + ":" + line, found.group(1)));
            }
        }
        return examples;
    }

    /** The full names of the top-level types that this version lets its users import. */
    List<String> exportedTypes() throws IOException {
        String module = Files.readString(root.resolve(SOURCES + "/module-info.java"));
        List<String> types = new ArrayList<>();
        for (MatchResult export : EXPORT.matcher(module).results().toList()) {
            try (Stream<Path> files =
                    Files.list(root.resolve(SOURCES + "/" + export.group(1).replace('.', '/')))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    if (Files.readString(file).contains("\npublic ")) {
                        types.add(export.group(1) + "."
                                + file.getFileName().toString().replace(".java", ""));
                    }
                }
            }
        }
        return types;
    }

    /** The files at any depth below a folder of the project whose names have this ending. */
    public List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
