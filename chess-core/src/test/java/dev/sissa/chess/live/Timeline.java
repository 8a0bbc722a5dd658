package dev.sissa.chess.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.notation.San;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.function.Executable;

/** Instants and games for tests about time. */
final class Timeline {
    static final Instant NOON = Instant.parse("2026-01-01T12:00:00Z");

    private Timeline() {}

    static Instant second(double seconds) {
        return NOON.plus(seconds(seconds));
    }

    static Duration seconds(double seconds) {
        return Duration.ofMillis(Math.round(seconds * 1000));
    }

    static LiveGame start(String control) {
        return start(control, LiveOptions.defaults());
    }

    static LiveGame start(String control, LiveOptions options) {
        return LiveGame.start(Game.start(), TimeControl.parse(control), options, NOON);
    }

    static LiveGame inPosition(String fen) {
        return LiveGame.start(Game.startingFrom(Position.fromFen(fen)), TimeControl.parse("60"), NOON);
    }

    /** Plays a line in which each move takes a second. */
    static LiveGame play(LiveGame start, String san) {
        LiveGame live = start;
        for (Move move : San.parseLine(live.game().position(), san)) {
            live = live.apply(
                    live.clock().sideToMove(), move, live.clock().lastAction().plusSeconds(1));
        }
        return live;
    }

    static void assertRefused(RefusalReason reason, Executable action) {
        assertEquals(reason, assertThrows(RefusedActionException.class, action).reason());
    }
}
