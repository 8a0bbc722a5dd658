package dev.sissa.chess.live;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.live.Timeline.NOON;
import static dev.sissa.chess.live.Timeline.inPosition;
import static dev.sissa.chess.live.Timeline.play;
import static dev.sissa.chess.live.Timeline.second;
import static dev.sissa.chess.live.Timeline.start;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.pgn.PgnGame;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class EndingTest {
    private static final Instant NOW = second(10);
    private static final LiveGame OPEN = play(start("60"), "e4 e5");
    private static final LiveGame ROOK_UP = inPosition("4k3/8/8/8/8/8/8/R3K3 w");

    static Stream<Arguments> endings() {
        LiveGame repeating = play(start("60"), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
        return Stream.of(
                Arguments.of(play(start("60"), "f3 e5 g4 Qh4"), "0-1|normal|-|true|Black wins by checkmate"),
                Arguments.of(inPosition("k7/8/1Q6/8/8/8/8/K7 b"), "1/2-1/2|normal|-|true|Draw by stalemate"),
                Arguments.of(OPEN.resign(BLACK, NOW), "1-0|normal|BLACK|true|White wins by resignation"),
                Arguments.of(OPEN.at(second(99)), "0-1|time forfeit|WHITE|true|Black wins on time"),
                Arguments.of(
                        LiveGame.start(Game.start().timeOut(BLACK), TimeControl.none(), NOON),
                        "1-0|time forfeit|BLACK|true|White wins on time"),
                Arguments.of(
                        ROOK_UP.at(second(99)),
                        "1/2-1/2|time forfeit|WHITE|true|White ran out of time, but Black cannot mate"),
                Arguments.of(
                        ROOK_UP.resign(WHITE, NOW), "1/2-1/2|normal|WHITE|true|White resigned, but Black cannot mate"),
                Arguments.of(
                        OPEN.offerDraw(WHITE, NOW).acceptDraw(BLACK, NOW), "1/2-1/2|normal|-|true|Draw by agreement"),
                Arguments.of(
                        repeating.claimDraw(BLACK, DrawReason.THREEFOLD_REPETITION, Move.parse("f6g8"), NOW),
                        "1/2-1/2|normal|BLACK|true|Draw by threefold repetition"),
                Arguments.of(OPEN.abort(NOW), "*|abandoned|-|false|The game was aborted"),
                Arguments.of(OPEN.abandon(BLACK, NOW), "1-0|abandoned|BLACK|false|White wins by abandonment"),
                Arguments.of(
                        ROOK_UP.abandon(WHITE, NOW),
                        "1/2-1/2|abandoned|WHITE|false|White left the game, but Black cannot mate"),
                Arguments.of(ROOK_UP.forfeit(WHITE, NOW), "0-1|rules infraction|WHITE|false|Black wins by forfeit"),
                Arguments.of(OPEN.forfeit(BLACK, NOW), "1-0|rules infraction|BLACK|false|White wins by forfeit"),
                Arguments.of(OPEN.forfeitBoth(NOW), "0-0|rules infraction|-|false|Both players lose by forfeit"),
                Arguments.of(OPEN.adjudicate("½-½", NOW), "1/2-1/2|adjudication|-|false|Draw by adjudication"),
                Arguments.of(
                        OPEN.adjudicate("*", Termination.EMERGENCY, NOW),
                        "*|emergency|-|false|The game ended without a result (emergency)"));
    }

    static String summary(Ending ending) {
        return String.join(
                "|",
                ending.result(),
                ending.termination().toString(),
                ending.player().map(Color::name).orElse("-"),
                String.valueOf(ending.outcome().isPresent()),
                ending.description());
    }

    @ParameterizedTest
    @MethodSource("endings")
    void saysWhatHappened(LiveGame live, String expected) {
        Ending ending = live.ending().orElseThrow();
        assertEquals(expected, summary(ending));
        assertEquals(live.game().outcome(), ending.outcome());
        assertEquals(live, LiveGame.fromBytes(live.toBytes()));
        Ending recorded = PgnGame.of(live).toLiveGame().ending().orElseThrow();
        assertEquals(ending.result(), recorded.result());
        assertEquals(ending.termination(), recorded.termination());
    }

    @Test
    void noTwoAreEqual() {
        List<Ending> all = endings()
                .map(row -> ((LiveGame) row.get()[0]).ending().orElseThrow())
                .toList();
        all.forEach(one -> assertEquals(1, Collections.frequency(all, one)));
    }

    @Test
    void aTerminationKeepsItsWordsAndIgnoresCase() {
        assertEquals(Termination.TIME_FORFEIT, Termination.of(" Time\r\nForfeit"));
        assertEquals("Time Forfeit", Termination.of(" Time\r\nForfeit").toString());
        assertEquals(Termination.UNKNOWN, Termination.of(" "));
        assertThrows(IllegalArgumentException.class, () -> Termination.of("x".repeat((1 << 20) + 1)));
    }
}
