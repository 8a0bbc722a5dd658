package dev.sissa.chess.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedTacticsTest {
    @Test
    void everyLabelIsRight() throws IOException {
        List<String> rows =
                Files.readAllLines(Path.of(System.getProperty("sissa.shared"), "data/tactics/labelled.tsv"));
        assertFalse(rows.isEmpty());
        for (String row : rows) {
            String[] cells = row.split("\t", -1);
            Position position = Position.fromFen(cells[0]);
            Move move = Move.parse(cells[1]);
            List<Stream<?>> answers = List.of(
                    Stream.of(Tactics.exchange(position, move)),
                    Tactics.motifs(position, move).stream().map(Motif::kind),
                    Tactics.hanging(position, Color.WHITE).stream(),
                    Tactics.hanging(position, Color.BLACK).stream(),
                    Tactics.xRays(position, position.sideToMove()).stream()
                            .map(ray -> ray.kind() + ":" + ray.slider() + ray.front() + ray.back()));
            for (int i = 0; i < answers.size(); i++) {
                assertEquals(sorted(Stream.of(cells[2 + i].split(" ", -1))), sorted(answers.get(i)), row);
            }
        }
    }

    private static String sorted(Stream<?> words) {
        return words.map(Object::toString).sorted().collect(Collectors.joining(" "));
    }
}
