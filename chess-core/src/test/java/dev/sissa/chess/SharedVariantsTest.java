package dev.sissa.chess;

import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.perft.Perft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedVariantsTest {
    private static List<String[]> rows(String file) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(System.getProperty("sissa.shared"), "data/variants", file));
        assertTrue(lines.size() > 1);
        return lines.stream().skip(1).map(line -> line.split("\t", -1)).toList();
    }

    private static Position position(String[] row) {
        return Position.fromFen(Variant.parse(row[0]), row[1]);
    }

    @Test
    void everyPerftCountIsRight() throws IOException {
        for (String[] row : rows("perft.tsv")) {
            String[] counts = row[2].split(" ", -1);
            for (int depth = 1; depth <= counts.length; depth++) {
                assertEquals(
                        Long.parseLong(counts[depth - 1]), Perft.count(position(row), depth), row[0] + " " + row[1]);
            }
        }
    }

    @Test
    void everyLabelOfInsufficientMaterialIsRight() throws IOException {
        for (String[] row : rows("cannot-win.tsv")) {
            assertEquals(Boolean.parseBoolean(row[2]), position(row).hasInsufficientMaterial(Color.WHITE), row[1]);
            assertEquals(Boolean.parseBoolean(row[3]), position(row).hasInsufficientMaterial(Color.BLACK), row[1]);
        }
    }

    @Test
    void everyCaseCanBePlayedAndItsMoveIsJudgedRightly() throws IOException {
        for (String[] row : rows("cases.tsv")) {
            Position position = row[2].equals("-") ? position(row) : play(position(row), row[2]);
            if (!row[3].equals("-")) {
                assertEquals(!row[4].startsWith("illegal"), position.isLegal(Move.parse(row[3])), row[4]);
            } else if (row[4].matches("(1-0|0-1).*")) {
                assertEquals(
                        Optional.of(row[4].startsWith("1") ? Color.WHITE : Color.BLACK), position.winner(), row[4]);
            }
        }
    }
}
