package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.AGREEMENT;
import static dev.sissa.chess.game.DrawReason.FIFTY_MOVES;
import static dev.sissa.chess.game.DrawReason.THREEFOLD_REPETITION;
import static dev.sissa.chess.game.Games.KNIGHTS_OUT_AND_BACK;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertWin;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Serialization;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LongGameTest {
    private static final int PLIES = 17_000;

    @Test
    void everyMethodWorksInASmallHeapAndStack() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-Xss256k",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LongGameTest.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, child.waitFor(), output);
    }

    /** What the small JVM runs. */
    public static void main(String[] args) throws Exception {
        for (Rulebook rulebook : List.of(Rulebook.classic(), Rulebook.fide().withAutomaticDrawsClaimable(true))) {
            Game game = Game.start(rulebook).play(KNIGHTS_OUT_AND_BACK.repeat(PLIES / 4));
            checkHistory(game);
            checkEndings(game);
            assertEquals(game, Game.fromBytes(game.toBytes()));
            Game copy = Serialization.copy(game, Game.class);
            assertEquals(game, copy);
            assertEquals(game.hashCode(), copy.hashCode());
            assertEquals(game.toString(), copy.toString());
        }
    }

    private static void checkHistory(Game game) {
        assertEquals(PLIES, game.moves().size());
        assertEquals(PLIES + 1, game.positions().size());
        assertEquals(Position.initial(), game.startPosition());
        assertEquals(PLIES / 4 + 1, game.repetitionCount());
        assertEquals(PLIES - 1, game.previous().orElseThrow().plyCount());
        assertTrue(game.toSan().endsWith("8500. Nb1 Nb8"));
    }

    private static void checkEndings(Game game) {
        assertTrue(game.claimableDraws().containsAll(Set.of(THREEFOLD_REPETITION, FIFTY_MOVES)));
        assertEquals(List.of(Move.parse("b1c3")), game.movesAllowingClaim(THREEFOLD_REPETITION));
        assertDraw(FIFTY_MOVES, game.claimDraw(FIFTY_MOVES));
        assertDraw(AGREEMENT, game.offerDraw(WHITE).acceptDraw());
        assertWin(BLACK, WinReason.TIMEOUT, game.timeOut(WHITE));
        assertWin(WHITE, WinReason.RESIGNATION, game.resign(BLACK));
    }
}
