package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.perft.PerftOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The JSON that each release wrote opens as the same values, which are still written the same way. */
class GoldenJsonTest {
    /** The rows of the golden files name these values, so none may change. */
    private static Map<String, Object> values(String release) {
        Map<String, Object> values = new LinkedHashMap<>();
        if (release.equals("2.0.0")) {
            values.putAll(FirstRelease.values());
            values.putAll(SecondRelease.values());
            values.values().removeIf(value -> !(value instanceof ChessValue));
            values.putAll(ThirdRelease.values());
        } else {
            values.putAll(FourthRelease.values());
        }
        values.values().removeIf(value -> value instanceof List);
        return values;
    }

    @ParameterizedTest
    @EnumSource
    void storedJsonOpensAndIsWrittenAgain(Mapper mapper) throws IOException {
        for (String release : List.of("2.0.0", "3.0.0")) {
            Map<String, Object> values = values(release);
            for (String row : Files.readAllLines(Path.of("src/test/resources/golden", release + "-json.tsv"))) {
                String[] cells = row.split("\t", 2);
                Object value = values.remove(cells[0]);

                assertEquals(value, mapper.read(cells[1], value.getClass()), cells[0]);
                if (release.equals("3.0.0") || !FourthRelease.NEWER_FORMS.contains(cells[0])) {
                    assertEquals(tree(mapper, cells[1]), tree(mapper, mapper.write(value)));
                }
            }
            assertEquals(Map.of(), values);
        }
    }

    @ParameterizedTest
    @EnumSource
    void perftOptionsOpenWhicheverPathTheyName(Mapper mapper) {
        for (String path : List.of("null", "\"SCALAR\"", "\"VECTOR\"")) {
            assertEquals(
                    PerftOptions.defaults().withThreads(3).withCacheMegabytes(8),
                    mapper.read("{\"threads\":3,\"cacheMegabytes\":8,\"path\":" + path + "}", PerftOptions.class));
        }
    }

    /** Cuts long fractions, whose last digits may differ between processors. */
    private static Object tree(Mapper mapper, String json) {
        return mapper.read(json.replaceAll("(\\.\\d{9})\\d+", "$1"), Object.class);
    }

    /** Prints the golden file of a release. */
    public static void main(String[] args) {
        values(args[0]).forEach((name, value) -> System.out.println(name + "\t" + Mapper.JACKSON_2.write(value)));
    }
}
