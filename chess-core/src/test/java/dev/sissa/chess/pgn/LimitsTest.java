package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.testing.Serialization;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final String MEGABYTE = "x".repeat(1 << 20);

    private static void assertRefused(String text, String limit) throws IOException {
        PgnReader reader = Reading.reader(text + " *\n1. d4 *");
        String message = assertThrows(PgnException.class, reader::read).getMessage();
        assertTrue(message.contains("limit of " + limit), message);
        assertEquals(List.of("?|d2d4|*"), Reading.outline(reader));
    }

    private static void assertNotBuilt(List<PgnNode> nodes, String limit) {
        String message = assertThrows(IllegalArgumentException.class, () -> PgnLine.of(nodes))
                .getMessage();
        assertTrue(message.endsWith("limit of " + limit), message);
    }

    private static String nested(int depth, String innermost) {
        return "e4" + "(e4".repeat(depth) + innermost + ")".repeat(depth);
    }

    @Test
    void aThousandLevelsNeedLittleStack() throws Exception {
        FutureTask<PgnGame> task = new FutureTask<>(() -> {
            PgnGame game = PgnGame.parse(nested(1000, ""));
            PgnGame again = PgnGame.parse(game.toPgn());
            assertEquals(game, again);
            assertEquals(game.hashCode(), again.hashCode());
            assertNotEquals(game, PgnGame.parse(nested(1000, "!")));
            assertTrue(game.toPgn().lines().allMatch(line -> line.length() < 80));
            return game;
        });
        new Thread(null, task, "small stack", 200_000).start();
        PgnLine deepest = task.get().mainLine();
        assertEquals(deepest, PgnLine.of(deepest.nodes()));
        assertNotBuilt(List.of(PgnNode.nullMove().withVariations(List.of(deepest))), "1,000 levels");
        assertRefused(nested(1001, ""), "1,000 levels");
    }

    @Test
    @Tag("slow")
    void aMillionMovesInAllLines() throws IOException {
        String million = "Nf3 Nf6 Ng1 Ng8 ".repeat(250_000);
        PgnLine line = PgnGame.parse(million).mainLine();
        assertEquals(line, PgnLine.of(line.nodes()));
        assertRefused(million + "(d5)", "1,000,000 moves");
        PgnLine half = PgnLine.of(line.nodes().subList(0, 500_000));
        assertNotBuilt(Collections.nCopies(2, PgnNode.nullMove().withVariations(List.of(half))), "1,000,000 moves");
    }

    @Test
    @Tag("slow")
    void whatIsWrittenAsJsonCanBeRead() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        PgnOptions larger = PgnOptions.defaults().withLimitFactor(3);
        PgnLine line = PgnGame.parse("Nf3 Nf6 Ng1 Ng8 ".repeat(250_001), larger).mainLine();
        assertEquals(line, mapper.readValue(mapper.writeValueAsBytes(line), PgnLine.class));

        PgnGame deep = PgnGame.parse(nested(2000, ""), larger);
        assertEquals(deep, mapper.readValue(mapper.writeValueAsString(deep), PgnGame.class));
        PgnGame tooDeep = PgnGame.parse(nested(2001, ""), larger);
        String message = assertThrows(IOException.class, () -> mapper.writeValueAsString(tooDeep))
                .getMessage();
        assertTrue(message.contains("too large for JSON, so store it as PGN"), message);
    }

    @Test
    void aGameThatIsTooLongIsNotPlayed() throws IOException {
        assertRefused("e4 ".repeat(1_000_001), "1,000,000 moves");
    }

    @Test
    @Tag("slow")
    void halfAMillionAnnotationsAndSixteenMillionCharacters() throws IOException {
        assertEquals(
                500_000, Reading.firstNode("e4" + "$1".repeat(500_000)).nags().size());
        assertRefused("e4" + "$1".repeat(500_001), "500,000 tags, comments, NAGs and variations");
        assertRefused("e4" + " ".repeat(16_000_000), "16,000,000 characters");
    }

    @Test
    @Tag("slow")
    void theLimitsCanBeRaisedAndAStoredGameKnowsNone() throws Exception {
        PgnOptions twice = PgnOptions.defaults().withLimitFactor(2);
        for (String text : List.of("e4" + "$1".repeat(500_001), nested(1001, ""))) {
            PgnGame game = PgnGame.parse(text, twice);
            assertEquals(game, Serialization.copy(game, PgnGame.class));
        }
        assertThrows(IllegalArgumentException.class, () -> twice.withLimitFactor(0));
    }

    @Test
    void aMegabyteInACommentOrTag() throws IOException {
        PgnGame game = PgnGame.parse("[Site \"" + MEGABYTE + "\"] e4 { " + MEGABYTE + " }");
        assertEquals(game, game.withTag("Site", MEGABYTE));
        assertEquals(List.of(MEGABYTE), game.mainLine().nodes().get(0).comments());
        assertRefused("e4 {" + MEGABYTE + " x}", "1 MB");
        assertRefused("e4 ;" + MEGABYTE + "x\n", "1 MB");
        assertRefused("[Site \"" + MEGABYTE + "x\"] e4", "1 MB");
        assertThrows(NotationException.class, () -> game.withTag("Site", MEGABYTE + "x"));
        assertThrows(NotationException.class, () -> PgnNode.nullMove().withCommentText(MEGABYTE + "x"));
    }
}
