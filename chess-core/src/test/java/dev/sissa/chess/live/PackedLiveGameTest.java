package dev.sissa.chess.live;

import static dev.sissa.chess.live.Timeline.play;
import static dev.sissa.chess.live.Timeline.second;
import static dev.sissa.chess.live.Timeline.start;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.game.Game;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackedLiveGameTest {
    private static final LiveGame OPEN = play(start("60+2"), "e4 e5");
    private static final LiveGame BUSY =
            OPEN.offerDraw(Color.BLACK, second(3)).proposeTakeBack(Color.WHITE, second(3.5));

    @Test
    void anyChangedBitOrLengthIsRefused() {
        byte[] bytes = BUSY.toBytes();
        for (int bit = 0; bit < 8 * bytes.length; bit++) {
            byte[] damaged = bytes.clone();
            damaged[bit / 8] ^= (byte) (1 << (bit % 8));
            assertThrows(PackedFormException.class, () -> LiveGame.fromBytes(damaged));
            byte[] resized = Arrays.copyOf(bytes, bit == bytes.length ? 0 : bit);
            assertThrows(PackedFormException.class, () -> LiveGame.fromBytes(resized));
        }
    }

    @Test
    void oversizedBytesAndLaterVersionsAreNamedAsSuch() {
        assertRefusedFor("none has more than", new byte[(8 << 20) + 1]);
        assertRefusedFor("version 2", new byte[] {2});
    }

    @Test
    void partsThatContradictEachOtherAreRefused() {
        Game game = OPEN.game();
        ChessClock clock = OPEN.clock();
        ChessClock stopped = clock.stopped();
        ClockHistory history = OPEN.history;
        Ending aborted = OPEN.abort(second(5)).ending().orElseThrow();
        LiveGame fresh = start("60");
        Stream.of(
                        new LiveGame(game, clock, history, null, aborted),
                        new LiveGame(game, stopped, history, Color.WHITE, aborted),
                        new LiveGame(BUSY.game(), stopped, history, null, aborted),
                        new LiveGame(game.agreeDraw(), stopped, history, null, null),
                        new LiveGame(game, clock.pause(second(99)), history, null, null),
                        new LiveGame(game, fresh.clock(), fresh.history, Color.WHITE, null))
                .forEach(live -> assertRefusedFor("contradict", live.toBytes()));
        Stream.of(Game.start(), game.play("Nf3"))
                .forEach(other ->
                        assertRefusedFor("another game", new LiveGame(other, clock, history, null, null).toBytes()));
        ChessClock overdue = new ChessClock(clock.rules, clock.turn, clock.longestTurn() + 1, second(99), true);
        assertRefusedFor("time used", new LiveGame(game, overdue, history, null, null).toBytes());
    }

    private static void assertRefusedFor(String cause, byte[] bytes) {
        String message = assertThrows(PackedFormException.class, () -> LiveGame.fromBytes(bytes))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }
}
