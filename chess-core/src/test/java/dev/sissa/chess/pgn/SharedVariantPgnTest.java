package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedVariantPgnTest {
    /** Checks what holds for every game of a file, and returns the games. */
    private static List<PgnGame> read(String name) throws IOException {
        try (PgnReader reader = PgnReader.open(Path.of(System.getProperty("sissa.shared"), "data", "variants", name))) {
            List<PgnGame> games = reader.games().toList();
            for (PgnGame game : games) {
                assertEquals(
                        Variant.parse(game.tags().get("Variant")),
                        game.startPosition().variant());
                assertEquals(List.of(), game.warnings());
                assertEquals(game, PgnGame.parse(game.toPgn()));
                assertEquals(game.result(), game.toLiveGame().game().result());
            }
            return games;
        }
    }

    @Test
    void randomGamesReachTheirLastPositionAndResult() throws IOException {
        List<PgnGame> games = read("games.pgn");
        assertEquals(175, games.size());
        for (PgnGame game : games) {
            Position end = game.finalPosition();
            Position expected = Position.fromFen(end.variant(), game.tags().get("FinalFen"));
            assertEquals(expected.repetitionKey(), end.repetitionKey(), game.toPgn());
            assertEquals(expected.moveNumber(), end.moveNumber());
            if (end.variant() != Variant.CRAZYHOUSE) {
                assertEquals(expected.halfmoveClock(), end.halfmoveClock());
            }
            assertEquals(game.result(), game.toGame().result(), game.toPgn());
        }
    }

    @Test
    void realGamesAreReadWhole() throws IOException {
        List<PgnGame> games = read("real.pgn");
        assertEquals(97, games.size());
        assertEquals(5421, games.stream().mapToInt(game -> game.moves().size()).sum());
    }
}
