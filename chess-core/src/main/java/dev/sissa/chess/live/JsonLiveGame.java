package dev.sissa.chess.live;

import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.requireAsStated;
import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.JsonFields.stated;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.sissa.chess.Color;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.packing.JsonForm;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The JSON form of a live game. Its packed form holds all of it, and the other fields show it to a browser. */
@JsonForm
@JsonPropertyOrder({"game", "clock", "takeBackProposal", "ending", "packed"})
final class JsonLiveGame {
    @JsonProperty
    private @Nullable Game game;

    @JsonProperty
    private @Nullable ChessClock clock;

    @JsonProperty
    private @Nullable AtomicReference<Color> takeBackProposal;

    @JsonProperty
    private @Nullable AtomicReference<Ending> ending;

    @JsonProperty
    private @Nullable String packed;

    static JsonLiveGame of(LiveGame live) {
        JsonLiveGame json = new JsonLiveGame();
        json.game = live.game();
        json.clock = live.clock();
        json.takeBackProposal = stated(live.takeBackProposal());
        json.ending = stated(live.ending());
        json.packed = Base64.getEncoder().encodeToString(live.toBytes());
        return json;
    }

    LiveGame toLiveGame() {
        LiveGame live = LiveGame.fromBytes(Base64.getDecoder().decode(required(packed, "packed")));
        requireAgreement(game, live.game(), "game");
        requireAgreement(clock, live.clock(), "clock");
        requireAsStated(takeBackProposal, live.takeBackProposal(), "takeBackProposal");
        requireAsStated(ending, live.ending(), "ending");
        return live;
    }
}
