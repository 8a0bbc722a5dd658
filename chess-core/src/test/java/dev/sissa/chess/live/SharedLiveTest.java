package dev.sissa.chess.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnNode;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedLiveTest {
    @Test
    void gamesPlayedOnlineKeepTheirResultsTerminationsAndClocks() throws IOException {
        try (PgnReader reader = PgnReader.open(Path.of(System.getProperty("sissa.shared"), "data/pgn/lichess.pgn"))) {
            List<PgnGame> games = reader.games().toList();
            assertEquals(438, games.size());
            for (PgnGame game : games) {
                LiveGame live = LiveGame.fromBytes(game.toLiveGame().toBytes());
                assertTrue(live.isOver());
                assertEquals(facts(game), facts(PgnGame.of(live)));
            }
        }
    }

    private static List<?> facts(PgnGame game) {
        return List.of(
                game.result(),
                game.tag("Termination"),
                game.tag("TimeControl"),
                game.moves(),
                game.mainLine().nodes().stream().map(PgnNode::clock).toList());
    }
}
