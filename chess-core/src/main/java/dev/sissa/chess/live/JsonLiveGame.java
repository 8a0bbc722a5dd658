package dev.sissa.chess.live;

import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.required;

import dev.sissa.chess.Color;
import dev.sissa.chess.game.Game;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** The JSON form of a live game. Its packed form holds all of it, and the other fields show it to a browser. */
record JsonLiveGame(
        @Nullable Game game,
        @Nullable ChessClock clock,
        @Nullable Color takeBackProposal,
        @Nullable Ending ending,
        String packed) {

    static JsonLiveGame of(LiveGame live) {
        return new JsonLiveGame(
                live.game(),
                live.clock(),
                live.takeBackProposal().orElse(null),
                live.ending().orElse(null),
                Base64.getEncoder().encodeToString(live.toBytes()));
    }

    LiveGame toLiveGame() {
        LiveGame live = LiveGame.fromBytes(Base64.getDecoder().decode(required(packed, "packed")));
        requireAgreement(game, live.game(), "game");
        requireAgreement(clock, live.clock(), "clock");
        requireAgreement(takeBackProposal, live.takeBackProposal().orElse(null), "takeBackProposal");
        requireAgreement(ending, live.ending().orElse(null), "ending");
        return live;
    }
}
