package dev.sissa.chess.game;

import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.required;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Variant;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JSON form of a game. Its packed form holds all of it, and the other fields show it to a browser. The SAN is not
 * read, so that stored games still open if a release spells a move differently.
 */
record JsonGame(
        @Nullable Variant variant,
        @Nullable String startFen,
        @Nullable List<Move> moves,
        @Nullable List<String> sanMoves,
        @Nullable String fen,
        @Nullable Color drawOffer,
        @Nullable Outcome outcome,
        String packed) {

    static JsonGame of(Game game) {
        return new JsonGame(
                game.position().variant(),
                game.startPosition().toFen(),
                game.moves(),
                game.sanMoves(),
                game.position().toFen(),
                game.drawOffer().orElse(null),
                game.outcome().orElse(null),
                Base64.getEncoder().encodeToString(game.toBytes()));
    }

    Game toGame() {
        Game game = Game.fromBytes(Base64.getDecoder().decode(required(packed, "packed")));
        JsonGame actual = of(game);
        requireAgreement(variant, actual.variant, "variant");
        requireAgreement(startFen, actual.startFen, "startFen");
        requireAgreement(moves, actual.moves, "moves");
        requireAgreement(fen, actual.fen, "fen");
        requireAgreement(drawOffer, actual.drawOffer, "drawOffer");
        requireAgreement(outcome, actual.outcome, "outcome");
        return game;
    }
}
