package dev.sissa.chess.live;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.live.Timeline.NOON;
import static dev.sissa.chess.live.Timeline.second;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.testing.Serialization;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

/** Streams that the jar of 1.1.0 wrote, of values whose rules or types have changed since. */
class OldStreamsTest {
    private static final LiveGame ROOK_UP = Timeline.inPosition("4k3/8/8/8/8/8/8/R3K3 w");

    private static byte[] stream(String name) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/live/streams-1.1.0.tsv")).stream()
                .filter(row -> row.startsWith(name + "\t"))
                .map(row -> HexFormat.of().parseHex(row.substring(name.length() + 1)))
                .findFirst()
                .orElseThrow();
    }

    private static void assertSameBothWays(Object value, String name) throws Exception {
        assertEquals(value, Serialization.read(stream(name)));
        assertArrayEquals(stream(name), Serialization.write(value));
    }

    @Test
    void aGameThatEndedOffTheBoardOpensFinished() throws Exception {
        assertSameBothWays(ROOK_UP.abandon(BLACK, NOON), "lost by abandonment");
        assertSameBothWays(ROOK_UP.abandon(WHITE, NOON), "drawn by abandonment");
        assertSameBothWays(PgnGame.parse("f3 e5 g4 Qh4 1-0").toLiveGame(), "record against the board");
        assertEquals(
                ROOK_UP.forfeit(WHITE, NOON).ending().orElseThrow(), Serialization.read(stream("ending by forfeit")));
    }

    @Test
    void aClockKeepsItsTimesAndItsFallenFlag() throws Exception {
        ChessClock fallen = (ChessClock) Serialization.read(stream("fallen Bronstein flag"));
        assertTrue(fallen.hasFlagFallen(second(61)));
        assertSameBothWays(fallen, "fallen Bronstein flag");
        assertEquals(Duration.ZERO, ((ChessClock) Serialization.read(stream("no base time"))).remaining(WHITE, NOON));
    }

    @Test
    void aRefusalOpensAsTheOneKindThatIsLeft() throws Exception {
        RefusedActionException refusal = (RefusedActionException) Serialization.read(stream("refusal"));
        assertEquals(RefusalReason.NOT_PAUSED, refusal.reason());
        assertEquals("Cannot resume: the clock is not paused", refusal.getMessage());
        assertEquals("the clock is not paused", refusal.explanation());
    }
}
