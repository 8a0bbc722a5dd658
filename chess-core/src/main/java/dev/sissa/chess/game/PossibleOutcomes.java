package dev.sissa.chess.game;

/** The ways in which a stored game can have ended, as far as that can be told without a search. */
final class PossibleOutcomes {
    private static final Outcome DEAD = new Outcome.Draw(DrawReason.DEAD_POSITION);

    private PossibleOutcomes() {}

    /** Whether a game can have this outcome after its last move. */
    static boolean include(Outcome outcome, Game game) {
        Outcome automatic = Rulings.automatic(game.history(), game.rulebook(), outcome.equals(DEAD));
        if (automatic != null) {
            return automatic.equals(outcome);
        }
        return outcome instanceof Outcome.Draw draw
                ? includeDraw(draw.reason(), game)
                : includeWin((Outcome.Win) outcome, game);
    }

    /** A mate would have come by itself, and no release lets a side win that lacks the material for one. */
    private static boolean includeWin(Outcome.Win win, Game game) {
        return win.reason() != WinReason.CHECKMATE && !game.position().hasInsufficientMaterial(win.winner());
    }

    private static boolean includeDraw(DrawReason reason, Game game) {
        Rulebook rulebook = game.rulebook();
        return switch (reason) {
            case OPPONENT_CANNOT_MATE -> true;
            case AGREEMENT -> game.position().moveNumber() >= rulebook.agreementFromMove();
            case DEAD_POSITION -> !rulebook.hasClassicDraws();
            case PERPETUAL_CHECK -> rulebook.hasClassicDraws() || canClaim(reason, game);
            default -> canClaim(reason, game);
        };
    }

    /** Without a budget or a table, no forced win is found that could defeat the claim. */
    private static boolean canClaim(DrawReason reason, Game game) {
        Rulebook noSearch = game.rulebook().withForcedMateBudget(0).withBuiltInEndgames(false);
        return Claim.by(game.position().sideToMove(), game.history(), noSearch).isValid(reason)
                || !new Game(noSearch, game.history(), null, null)
                        .movesAllowingClaim(reason)
                        .isEmpty();
    }
}
