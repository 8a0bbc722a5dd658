package dev.sissa.chess.game;

import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.requireAsStated;
import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.JsonFields.stated;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Variant;
import dev.sissa.chess.packing.JsonForm;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The JSON form of a game. Its packed form holds all of it, and the other fields show it to a browser. The SAN is not
 * read, so that stored games still open if a release spells a move differently.
 */
@JsonForm
@JsonPropertyOrder({"variant", "startFen", "moves", "sanMoves", "fen", "drawOffer", "outcome", "packed"})
final class JsonGame {
    @JsonProperty
    private @Nullable Variant variant;

    @JsonProperty
    private @Nullable String startFen;

    @JsonProperty
    private @Nullable List<Move> moves;

    @JsonProperty
    @SuppressWarnings("UnusedVariable") // only Jackson reads it
    private @Nullable List<String> sanMoves;

    @JsonProperty
    private @Nullable String fen;

    @JsonProperty
    private @Nullable AtomicReference<Color> drawOffer;

    @JsonProperty
    private @Nullable AtomicReference<Outcome> outcome;

    @JsonProperty
    private @Nullable String packed;

    static JsonGame of(Game game) {
        JsonGame json = new JsonGame();
        json.variant = game.position().variant();
        json.startFen = game.startPosition().toFen();
        json.moves = game.moves();
        json.sanMoves = game.sanMoves();
        json.fen = game.position().toFen();
        json.drawOffer = stated(game.drawOffer());
        json.outcome = stated(game.outcome());
        json.packed = Base64.getEncoder().encodeToString(game.toBytes());
        return json;
    }

    Game toGame() {
        Game game = Game.fromBytes(Base64.getDecoder().decode(required(packed, "packed")));

        requireAgreement(variant, game.position().variant(), "variant");
        requireAgreement(startFen, game.startPosition().toFen(), "startFen");
        requireAgreement(moves, game.moves(), "moves");
        requireAgreement(fen, game.position().toFen(), "fen");
        requireAsStated(drawOffer, game.drawOffer(), "drawOffer");
        requireAsStated(outcome, game.outcome(), "outcome");
        return game;
    }
}
