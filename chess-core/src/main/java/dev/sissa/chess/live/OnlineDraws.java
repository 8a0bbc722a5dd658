package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.internal.DrawCounts;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Threefold repetition and fifty moves, as the options for play online change them. */
final class OnlineDraws {

    private OnlineDraws() {}

    /** The game drawn if either draw is due on its position, and else the game as it is. */
    static Game endedIfDue(Game game) {
        if (game.isOver()) {
            return game;
        }
        if (game.repetitionCount() >= DrawCounts.THREEFOLD) {
            return game.claimDraw(DrawReason.THREEFOLD_REPETITION);
        }
        return hasFiftyMoves(game) ? drawnUnlessAWinIsForced(game) : game;
    }

    private static boolean hasFiftyMoves(Game game) {
        return game.position().halfmoveClock() >= DrawCounts.FIFTY_MOVES_IN_PLIES
                && game.position().variant() != Variant.CRAZYHOUSE;
    }

    /** Under the classic rules a forced win defeats the loser's claim of fifty moves, so no automatic draw applies. */
    private static Game drawnUnlessAWinIsForced(Game game) {
        try {
            Game drawn = game.claimDraw(DrawReason.FIFTY_MOVES);
            return game.rulebook().hasClassicDraws()
                    ? game.claimDraw(game.position().sideToMove().opposite(), DrawReason.FIFTY_MOVES)
                    : drawn;
        } catch (RefusedActionException refused) {
            if (refused.reason() != RefusalReason.UNFOUNDED_CLAIM) {
                throw refused;
            }
            return game;
        }
    }

    /** Returns whose claim the game should judge. If either player may claim, it counts as that of the side to move. */
    static Color claimant(Color player, DrawReason reason, Game game, LiveOptions options) {
        boolean opened = reason == DrawReason.THREEFOLD_REPETITION
                || (reason == DrawReason.FIFTY_MOVES && !game.rulebook().hasClassicDraws());
        return opened && options.hasClaimsByEitherPlayer() ? game.position().sideToMove() : player;
    }

    static Set<DrawReason> claimableBy(Color player, Game game, LiveOptions options) {
        Set<DrawReason> reasons = EnumSet.noneOf(DrawReason.class);
        reasons.addAll(game.claimableDraws(player));
        if (options.hasClaimsByEitherPlayer()) {
            if (game.repetitionCount() >= DrawCounts.THREEFOLD) {
                reasons.add(DrawReason.THREEFOLD_REPETITION);
            }
            if (!game.rulebook().hasClassicDraws() && hasFiftyMoves(game)) {
                reasons.add(DrawReason.FIFTY_MOVES);
            }
        }
        return Collections.unmodifiableSet(reasons);
    }
}
