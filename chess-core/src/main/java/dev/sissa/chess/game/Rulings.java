package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.proof.DeadPosition;
import dev.sissa.chess.proof.Verdict;
import org.jspecify.annotations.Nullable;

/** The ends of a game that need no claim and no consent. */
final class Rulings {
    static final int FIVEFOLD = 5;
    static final int SEVENTY_FIVE_MOVES_IN_PLIES = 150;

    private Rulings() {}

    /** The outcome that comes by itself, if one does. */
    static @Nullable Outcome automatic(History history, Rulebook rulebook) {
        boolean dead = !rulebook.hasClassicDraws()
                && !rulebook.areAutomaticDrawsClaimable()
                && DeadPosition.isEvident(history.position(), rulebook.pawnRules());
        return automatic(history, rulebook, dead);
    }

    /** The same, given whether the position is known to be dead. The tests are in the order of their precedence. */
    static @Nullable Outcome automatic(History history, Rulebook rulebook, boolean dead) {
        Position position = history.position();
        if (rulebook.pawnRules().legalMoves(position).isEmpty()) {
            return position.isCheck()
                    ? new Outcome.Win(position.sideToMove().opposite(), WinReason.CHECKMATE)
                    : new Outcome.Draw(DrawReason.STALEMATE);
        }
        DrawReason reason = rulebook.areAutomaticDrawsClaimable() ? null : automaticDraw(history, rulebook, dead);
        return reason == null ? null : new Outcome.Draw(reason);
    }

    private static @Nullable DrawReason automaticDraw(History history, Rulebook rulebook, boolean dead) {
        Position position = history.position();
        if (position.isInsufficientMaterial()) {
            return DrawReason.INSUFFICIENT_MATERIAL;
        }
        if (rulebook.hasClassicDraws()) {
            return null;
        }
        if (dead) {
            return DrawReason.DEAD_POSITION;
        }
        if (Repetition.hasOccurred(FIVEFOLD, history, rulebook)) {
            return DrawReason.FIVEFOLD_REPETITION;
        }
        return position.halfmoveClock() >= SEVENTY_FIVE_MOVES_IN_PLIES ? DrawReason.SEVENTY_FIVE_MOVES : null;
    }

    /** The outcome when a player resigns or runs out of time. Lack of material counts whatever the budget. */
    static Outcome forfeit(Position position, Rulebook rulebook, Color loser, WinReason reason) {
        Color opponent = loser.opposite();
        return Proofs.helpmate(position, opponent, rulebook) == Verdict.REFUTED
                ? new Outcome.Draw(DrawReason.OPPONENT_CANNOT_MATE)
                : new Outcome.Win(opponent, reason);
    }
}
