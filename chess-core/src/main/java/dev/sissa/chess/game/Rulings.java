package dev.sissa.chess.game;

import static dev.sissa.chess.internal.DrawCounts.FIVEFOLD;
import static dev.sissa.chess.internal.DrawCounts.SEVENTY_FIVE_MOVES_IN_PLIES;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.proof.DeadPosition;
import dev.sissa.chess.proof.Verdict;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides the outcomes that need no claim or agreement, and which draws exist in each variant. */
final class Rulings {

    private static final Set<Variant> ANY_MATERIAL_CAN_WIN =
            EnumSet.of(Variant.CRAZYHOUSE, Variant.RACING_KINGS, Variant.KING_OF_THE_HILL);

    private static final Set<Variant> CAN_BE_DEAD =
            EnumSet.of(Variant.STANDARD, Variant.ATOMIC, Variant.ANTICHESS, Variant.HORDE);

    private Rulings() {}

    /** Returns the outcome that ends the game without a claim, if there is one. */
    static @Nullable Outcome automatic(History history, Rulebook rulebook) {
        boolean dead = !rulebook.hasClassicDraws()
                && !rulebook.areAutomaticDrawsClaimable()
                && isDead(history.position(), rulebook);
        return automatic(history, rulebook, dead);
    }

    /** Tells whether the quick test for the position's variant shows that nobody can win. */
    static boolean isDead(Position position, Rulebook rulebook) {
        return position.variant() == Variant.STANDARD
                ? DeadPosition.isEvident(position, rulebook.pawnRules())
                : Bridge.isDeadInVariant(position);
    }

    /** The same, given whether the position is known to be dead. The tests are in the order of their precedence. */
    static @Nullable Outcome automatic(History history, Rulebook rulebook, boolean dead) {
        Position position = history.position();
        if (position.isVariantEnd()) {
            return variantEnd(position);
        }
        if (rulebook.pawnRules().legalMoves(position).isEmpty()) {
            return position.isCheck()
                    ? new Outcome.Win(position.sideToMove().opposite(), WinReason.CHECKMATE)
                    : new Outcome.Draw(DrawReason.STALEMATE);
        }
        DrawReason reason = rulebook.areAutomaticDrawsClaimable() ? null : automaticDraw(history, rulebook, dead);
        return reason == null ? null : new Outcome.Draw(reason);
    }

    private static Outcome variantEnd(Position position) {
        WinReason reason = switch (position.variant()) {
            case ATOMIC -> WinReason.EXPLOSION;
            case ANTICHESS -> WinReason.NO_MOVES_LEFT;
            case HORDE -> WinReason.HORDE_CAPTURED;
            case RACING_KINGS -> WinReason.RACE_WON;
            case KING_OF_THE_HILL -> WinReason.HILL_REACHED;
            case THREE_CHECK -> WinReason.THIRD_CHECK;
            case STANDARD, CRAZYHOUSE -> throw new AssertionError(position.variant() + " has no ending of its own");
        };
        Color winner = position.winner().orElse(null);
        return winner == null ? new Outcome.Draw(DrawReason.RACE_TIED) : new Outcome.Win(winner, reason);
    }

    /** Whether a variant knows this draw at all. */
    static boolean exists(DrawReason reason, Variant variant) {
        return switch (reason) {
            case FIFTY_MOVES, SEVENTY_FIVE_MOVES -> variant != Variant.CRAZYHOUSE;
            case INSUFFICIENT_MATERIAL, OPPONENT_CANNOT_MATE -> !ANY_MATERIAL_CAN_WIN.contains(variant);
            case DEAD_POSITION -> CAN_BE_DEAD.contains(variant);
            default -> true;
        };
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
        boolean tooQuiet = position.halfmoveClock() >= SEVENTY_FIVE_MOVES_IN_PLIES
                && exists(DrawReason.SEVENTY_FIVE_MOVES, position.variant());
        return tooQuiet ? DrawReason.SEVENTY_FIVE_MOVES : null;
    }

    /** The outcome when a player resigns or runs out of time. A variant is judged without a search. */
    static Outcome forfeit(Position position, Rulebook rulebook, Color loser, WinReason reason) {
        Color opponent = loser.opposite();
        boolean cannotWin = position.variant() == Variant.STANDARD
                ? Proofs.helpmate(position, opponent, rulebook) == Verdict.REFUTED
                : position.hasInsufficientMaterial(opponent) || isDead(position, rulebook);
        return cannotWin ? new Outcome.Draw(DrawReason.OPPONENT_CANNOT_MATE) : new Outcome.Win(opponent, reason);
    }
}
