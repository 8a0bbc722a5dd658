package dev.sissa.chess.opening;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedOpeningTest {
    private static Path data(String name) {
        return Path.of(System.getProperty("sissa.shared"), "data", name);
    }

    @Test
    void theLibraryHasExactlyTheOpeningsOfItsSource() throws IOException {
        assertEquals(Set.copyOf(OpeningRows.read(data("openings"))), Set.copyOf(Opening.byEco("")));
    }

    @Test
    void theCodesAreThoseThatLichessGaveItsGames() throws IOException {
        try (PgnReader reader = PgnReader.open(data("pgn/lichess.pgn"))) {
            long agreeing = reader.games()
                    .filter(game -> Opening.reachedIn(game.positions())
                            .map(Opening::eco)
                            .orElse("?")
                            .equals(game.tags().get("ECO")))
                    .count();
            assertEquals(436, agreeing);
        }
    }
}
