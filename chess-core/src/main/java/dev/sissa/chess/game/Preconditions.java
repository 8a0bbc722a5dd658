package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;

/** What the state of a game must be for an action, and the error that says so if it is not. */
final class Preconditions {
    private Preconditions() {}

    static void requireInPlay(Game game, String action) {
        if (game.isOver()) {
            throw gameOver(game).toException(action, game.position());
        }
    }

    /** This runs at every move, so it builds the message only when it refuses. */
    static void requireInPlay(Game game, Move move) {
        if (game.isOver()) {
            throw noMoreMoves(game, "play " + move);
        }
    }

    /** Servers play on where the Laws draw by themselves, so whoever follows their games is told how to do the same. */
    static RefusedActionException noMoreMoves(Game game, String action) {
        boolean drawnByItself = game.isDraw()
                && game.withoutOutcome().equals(game)
                && !game.rulebook().pawnRules().legalMoves(game.position()).isEmpty();
        String advice = drawnByItself ? "; to play on, use Rulebook.withAutomaticDrawsClaimable(true)" : "";
        return gameOver(game).toException(action, game.position(), advice);
    }

    static void requireOfferTo(Game game, Color player, String action) {
        Color opponent = player.opposite();
        requireInPlay(game, action);
        Color offerer = game.drawOffer().orElse(null);
        if (offerer != opponent) {
            throw refused(
                    game,
                    action,
                    RefusalReason.NO_DRAW_OFFER,
                    offerer == null
                            ? "no offer stands; one lapses when the opponent moves or declines"
                            : "only the opponent can answer a player's own offer");
        }
    }

    static void requireAgreementAllowed(Game game, String action) {
        requireInPlay(game, action);
        int earliest = game.rulebook().agreementFromMove();
        if (game.position().moveNumber() < earliest) {
            throw refused(
                    game,
                    action,
                    RefusalReason.TOO_EARLY_TO_AGREE,
                    "it is too early for a draw, which can be agreed from move " + earliest + " on");
        }
    }

    private static Refusal gameOver(Game game) {
        return new Refusal(
                RefusalReason.GAME_OVER,
                "the game is over (" + game.outcome().orElseThrow().description() + ")");
    }

    private static RefusedActionException refused(Game game, String action, RefusalReason reason, String explanation) {
        return new Refusal(reason, explanation).toException(action, game.position());
    }
}
