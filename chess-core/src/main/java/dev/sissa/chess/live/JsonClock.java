package dev.sissa.chess.live;

import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.required;

import dev.sissa.chess.Color;
import java.time.Instant;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * The JSON form of a clock. Its packed form holds all of it, and the other fields show a browser the clock at its last
 * action. Instants are text, because Jackson 2 needs a module for them.
 */
record JsonClock(
        @Nullable TimeControl timeControl,
        @Nullable Long whiteMillis,
        @Nullable Long blackMillis,
        @Nullable Color sideToMove,
        @Nullable Boolean running,
        @Nullable String lastAction,
        @Nullable String nextFlagFall,
        String packed) {

    static JsonClock of(ChessClock clock) {
        return new JsonClock(
                clock.timeControl(),
                millis(clock, Color.WHITE),
                millis(clock, Color.BLACK),
                clock.sideToMove(),
                clock.isRunning(),
                clock.lastAction().toString(),
                clock.nextFlagFall().map(Instant::toString).orElse(null),
                Base64.getEncoder().encodeToString(PackedClock.pack(clock)));
    }

    private static long millis(ChessClock clock, Color player) {
        return clock.remaining(player, clock.lastAction()).toMillis();
    }

    ChessClock toClock() {
        ChessClock clock = PackedClock.unpack(Base64.getDecoder().decode(required(packed, "packed")));
        JsonClock actual = of(clock);
        requireAgreement(timeControl, actual.timeControl, "timeControl");
        requireAgreement(whiteMillis, actual.whiteMillis, "whiteMillis");
        requireAgreement(blackMillis, actual.blackMillis, "blackMillis");
        requireAgreement(sideToMove, actual.sideToMove, "sideToMove");
        requireAgreement(running, actual.running, "running");
        requireAgreement(lastAction, actual.lastAction, "lastAction");
        requireAgreement(nextFlagFall, actual.nextFlagFall, "nextFlagFall");
        return clock;
    }
}
