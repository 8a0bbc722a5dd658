package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.proof.ForcedMate;
import dev.sissa.chess.proof.Helpmate;
import dev.sissa.chess.proof.PerpetualCheck;
import dev.sissa.chess.proof.Verdict;

/**
 * The searches on which rulings rest, with a rulebook's pawn rules and budgets. Who wins must not depend on when an
 * interrupt arrives, so a search that one has cut short refuses the ruling.
 */
final class Proofs {
    private Proofs() {}

    static ForcedMate forcedMate(Position position, Color winner, Rulebook rulebook) {
        long budget = rulebook.forcedMateBudget();
        ForcedMate mate =
                ForcedMate.prove(position, winner, rulebook.forcedMateHorizon(), rulebook.pawnRules(), budget);
        requireUninterrupted(mate.verdict(), budget, position);
        return mate;
    }

    static Verdict perpetualCheck(Position position, Rulebook rulebook) {
        long budget = rulebook.perpetualCheckBudget();
        Verdict verdict =
                PerpetualCheck.prove(position, rulebook.pawnRules(), budget).verdict();
        requireUninterrupted(verdict, budget, position);
        return verdict;
    }

    static Verdict helpmate(Position position, Color winner, Rulebook rulebook) {
        long budget = rulebook.helpmateBudget();
        Verdict verdict =
                Helpmate.prove(position, winner, rulebook.pawnRules(), budget).verdict();
        requireUninterrupted(verdict, budget, position);
        return verdict;
    }

    /** Refuses a ruling whose search was interrupted. With a budget of 0 no search ran, so none was. */
    static void requireUninterrupted(Verdict verdict, long budget, Position position) {
        if (verdict == Verdict.UNKNOWN && budget > 0 && Thread.currentThread().isInterrupted()) {
            throw new Refusal(RefusalReason.INTERRUPTED, "the ruling was interrupted, so please ask again")
                    .toException("give a ruling", position, " once the thread's interrupt is cleared");
        }
    }
}
