package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import org.jspecify.annotations.Nullable;

/** The ends of a game that need no claim and no consent. */
final class Endings {
    static final int FIVEFOLD = 5;
    static final int SEVENTY_FIVE_MOVES_IN_PLIES = 150;

    private Endings() {}

    /** The outcome that comes by itself, if one does. The order of the tests is the precedence of the rules. */
    static @Nullable Outcome automatic(History history, Rulebook rulebook) {
        Position position = history.position();
        if (rulebook.pawnRules().legalMoves(position).isEmpty()) {
            return position.isCheck()
                    ? new Outcome.Win(position.sideToMove().opposite(), WinReason.CHECKMATE)
                    : new Outcome.Draw(DrawReason.STALEMATE);
        }
        DrawReason reason = rulebook.areAutomaticDrawsClaimable() ? null : automaticDraw(history, rulebook);
        return reason == null ? null : new Outcome.Draw(reason);
    }

    private static @Nullable DrawReason automaticDraw(History history, Rulebook rulebook) {
        Position position = history.position();
        if (position.isInsufficientMaterial()) {
            return DrawReason.INSUFFICIENT_MATERIAL;
        }
        if (rulebook.hasClassicDraws()) {
            return null;
        }
        if (Repetition.hasOccurred(FIVEFOLD, history, rulebook.pawnRules())) {
            return DrawReason.FIVEFOLD_REPETITION;
        }
        return position.halfmoveClock() >= SEVENTY_FIVE_MOVES_IN_PLIES ? DrawReason.SEVENTY_FIVE_MOVES : null;
    }

    /** The outcome when a player resigns or runs out of time. */
    static Outcome forfeit(Position position, Color loser, WinReason reason) {
        Color opponent = loser.opposite();
        return position.hasInsufficientMaterial(opponent)
                ? new Outcome.Draw(DrawReason.OPPONENT_CANNOT_MATE)
                : new Outcome.Win(opponent, reason);
    }
}
