package dev.sissa.chess.live;

import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asLong;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.sissa.chess.Color;
import dev.sissa.chess.packing.JsonFields;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The JSON form of a clock. Its packed form holds all of it, and the other fields show a browser the clock at its last
 * action. Instants are text, because Jackson 2 needs a module for them.
 */
@JsonForm
@JsonPropertyOrder({
    "timeControl",
    "whiteMillis",
    "blackMillis",
    "sideToMove",
    "running",
    "lastAction",
    "nextFlagFall",
    "packed"
})
final class JsonClock {
    @JsonProperty
    private @Nullable TimeControl timeControl;

    @JsonProperty
    private @Nullable WholeNumber whiteMillis;

    @JsonProperty
    private @Nullable WholeNumber blackMillis;

    @JsonProperty
    private @Nullable Color sideToMove;

    @JsonProperty
    private @Nullable Boolean running;

    @JsonProperty
    private @Nullable String lastAction;

    @JsonProperty
    private @Nullable String nextFlagFall;

    private boolean isFlagFallStated;

    @JsonProperty
    private @Nullable String packed;

    static JsonClock of(ChessClock clock) {
        JsonClock json = new JsonClock();
        json.timeControl = clock.timeControl();
        json.whiteMillis = WholeNumber.of(millis(clock, Color.WHITE));
        json.blackMillis = WholeNumber.of(millis(clock, Color.BLACK));
        json.sideToMove = clock.sideToMove();
        json.running = clock.isRunning();
        json.lastAction = clock.lastAction().toString();
        json.nextFlagFall = clock.nextFlagFall().map(Instant::toString).orElse(null);
        json.packed = Base64.getEncoder().encodeToString(PackedClock.pack(clock));
        return json;
    }

    private static long millis(ChessClock clock, Color player) {
        return clock.remaining(player, clock.lastAction()).toMillis();
    }

    /** A {@link JsonFields#stated} field will not do here: Jackson 2 cannot read one of text if every type has an id. */
    @JsonProperty
    private void setNextFlagFall(@Nullable String instant) {
        nextFlagFall = instant;
        isFlagFallStated = true;
    }

    ChessClock toClock() {
        ChessClock clock = PackedClock.unpack(Base64.getDecoder().decode(required(packed, "packed")));

        requireAgreement(timeControl, clock.timeControl(), "timeControl");
        requireMillis(whiteMillis, millis(clock, Color.WHITE), "whiteMillis");
        requireMillis(blackMillis, millis(clock, Color.BLACK), "blackMillis");
        requireAgreement(sideToMove, clock.sideToMove(), "sideToMove");
        requireAgreement(running, clock.isRunning(), "running");
        requireAgreement(lastAction, clock.lastAction().toString(), "lastAction");
        if (isFlagFallStated) {
            requireAgreement(
                    Optional.ofNullable(nextFlagFall), clock.nextFlagFall().map(Instant::toString), "nextFlagFall");
        }
        return clock;
    }

    private static void requireMillis(@Nullable WholeNumber given, long actual, String name) {
        requireAgreement(given == null ? null : asLong(given, name), actual, name);
    }
}
