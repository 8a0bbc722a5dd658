package dev.sissa.chess.pgn;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedPgnTest {
    private static Path file(String name) {
        return Path.of(System.getProperty("sissa.shared"), "data", "pgn", name);
    }

    static List<String> rows() throws IOException {
        return Files.readAllLines(file("expected.tsv")).stream().skip(1).toList();
    }

    @ParameterizedTest
    @MethodSource("rows")
    void everyGameIsReadWholeAndRoundTrips(String row) throws IOException {
        String[] fields = row.split("\t", -1);
        List<PgnGame> games;
        try (PgnReader reader = PgnReader.open(file(fields[0]), Charset.forName(fields[1]))) {
            games = reader.games().toList();
        }
        CRC32 placements = new CRC32();
        int mainPlies = 0;
        int allPlies = 0;
        for (PgnGame game : games) {
            String fen = game.finalPosition().toFen();
            placements.update((fen.substring(0, fen.indexOf(' ')) + "\n").getBytes(US_ASCII));
            mainPlies += game.mainLine().nodes().size();
            allPlies += plies(game.mainLine());
            assertEquals(game, PgnGame.parse(game.toPgn()));
        }
        assertEquals(
                row,
                "%s\t%s\t%s\t%s\t%s\t%08x"
                        .formatted(fields[0], fields[1], games.size(), mainPlies, allPlies, placements.getValue()));
    }

    private static int plies(PgnLine line) {
        return line.nodes().size()
                + line.nodes().stream()
                        .flatMap(node -> node.variations().stream())
                        .mapToInt(SharedPgnTest::plies)
                        .sum();
    }
}
