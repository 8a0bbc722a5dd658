package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The ways in which a stored or recorded game can have ended, as far as that can be told without a search. */
final class PossibleOutcomes {
    private static final Outcome DEAD = new Outcome.Draw(DrawReason.DEAD_POSITION);

    private static final Set<WinReason> WINS_OFF_THE_BOARD = EnumSet.of(
            WinReason.RESIGNATION,
            WinReason.TIMEOUT,
            WinReason.ABANDONMENT,
            WinReason.FORFEIT,
            WinReason.ADJUDICATION,
            WinReason.UNKNOWN);
    private static final Set<DrawReason> DRAWS_ON_THE_BOARD = EnumSet.of(DrawReason.STALEMATE, DrawReason.RACE_TIED);

    private PossibleOutcomes() {}

    /** An arbiter or a site may record any outcome, except a checkmate or the like that the board does not show. */
    static boolean canBeRecorded(Outcome outcome, Game game) {
        return isShownByTheBoard(outcome)
                ? followsFromTheRules(outcome, game) || isAlsoMate(outcome, game.position())
                : existsIn(game, outcome);
    }

    /** Lichess records a mate when the third check, or the king's step onto the hill, is one by the usual rules too. */
    private static boolean isAlsoMate(Outcome outcome, Position position) {
        Color mover = position.sideToMove().opposite();
        return (position.variant() == Variant.THREE_CHECK || position.variant() == Variant.KING_OF_THE_HILL)
                && outcome.equals(new Outcome.Win(mover, WinReason.CHECKMATE))
                && position.winner().equals(Optional.of(mover))
                && Position.of(position.toSetup().withVariant(Variant.STANDARD)).isCheckmate();
    }

    private static boolean existsIn(Game game, Outcome outcome) {
        return !(outcome instanceof Outcome.Draw draw)
                || Rulings.exists(draw.reason(), game.position().variant());
    }

    private static boolean isShownByTheBoard(Outcome outcome) {
        return outcome instanceof Outcome.Win win
                ? !WINS_OFF_THE_BOARD.contains(win.reason())
                : outcome instanceof Outcome.Draw draw && DRAWS_ON_THE_BOARD.contains(draw.reason());
    }

    /** Whether the players can have reached this outcome under the game's rulebook, after its last move. */
    static boolean followsFromTheRules(Outcome outcome, Game game) {
        if (!existsIn(game, outcome) || (outcome.equals(DEAD) && !mayBeDead(game))) {
            return false;
        }
        Outcome automatic = Rulings.automatic(game.history(), game.rulebook(), outcome.equals(DEAD));
        if (automatic != null) {
            return automatic.equals(outcome);
        }
        return outcome instanceof Outcome.Draw draw
                ? allowsDraw(draw.reason(), game)
                : outcome instanceof Outcome.Win win && allowsWin(win, game);
    }

    /** The test for standard chess differs between releases, so its stored verdict is believed. */
    private static boolean mayBeDead(Game game) {
        return game.position().variant() == Variant.STANDARD || Rulings.isDead(game.position(), game.rulebook());
    }

    /** A checkmate would have ended the game already, and no release lets a side with insufficient material win. */
    private static boolean allowsWin(Outcome.Win win, Game game) {
        return (win.reason() == WinReason.RESIGNATION || win.reason() == WinReason.TIMEOUT)
                && !game.position().hasInsufficientMaterial(win.winner());
    }

    private static boolean allowsDraw(DrawReason reason, Game game) {
        Rulebook rulebook = game.rulebook();
        Position position = game.position();
        return switch (reason) {
            case OPPONENT_CANNOT_MATE ->
                position.variant() == Variant.STANDARD
                        || position.hasInsufficientMaterial(Color.WHITE)
                        || position.hasInsufficientMaterial(Color.BLACK);
            case AGREEMENT -> position.moveNumber() >= rulebook.agreementFromMove();
            case DEAD_POSITION -> !rulebook.hasClassicDraws();
            case PERPETUAL_CHECK -> rulebook.hasClassicDraws() || canClaim(reason, game);
            default -> canClaim(reason, game);
        };
    }

    /** Judges the claim without searches or tables, since a forced win that they find now may not have been known then. */
    private static boolean canClaim(DrawReason reason, Game game) {
        Rulebook noSearch = game.rulebook().withForcedMateBudget(0).withBuiltInEndgames(false);
        return Claim.by(game.position().sideToMove(), game.history(), noSearch).isValid(reason)
                || !new Game(noSearch, game.history(), null, null)
                        .movesAllowingClaim(reason)
                        .isEmpty();
    }
}
