package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.testing.Manual;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A test that draws other values on each run can fail once and never again. */
class RepeatabilityTest {
    private static final Pattern UNSEEDED = Pattern.compile(
            "(?m)^ *@(net\\.jqwik\\.api\\.)?Property\\b(?!\\([^)]*\\bseed = ).*|new (Splittable)?Random\\(\\)(?! \\{)");

    @Test
    void everyPropertyAndRandomGeneratorHasASeed() throws IOException {
        List<String> unseeded = new ArrayList<>();
        for (Path file : Manual.CURRENT.files("chess-core/src/test/java", ".java")) {
            UNSEEDED.matcher(Files.readString(file))
                    .results()
                    .forEach(found -> unseeded.add(
                            file.getFileName() + ": " + found.group().strip()));
        }
        assertEquals(List.of(), unseeded);
    }
}
