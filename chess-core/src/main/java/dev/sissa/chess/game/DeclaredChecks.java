package dev.sissa.chess.game;

import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.NodeBudget;
import dev.sissa.chess.proof.Verdict;
import dev.sissa.chess.proof.perpetual.PerpetualSearch;
import org.jspecify.annotations.Nullable;

/**
 * The one search that judges a claim of perpetual check on any move of a position. All the moves share its results and
 * its budget, so asking about each of them in turn costs no more than one search.
 */
final class DeclaredChecks {
    private final Position position;
    private final Rulebook rulebook;
    private @Nullable PerpetualSearch search;

    DeclaredChecks(Position position, Rulebook rulebook) {
        this.position = position;
        this.rulebook = rulebook;
    }

    /** Whether the checks go on after every reply, given the position that a move has made. */
    Verdict verdict(Position declared) {
        if (!declared.isCheck()) {
            return Verdict.REFUTED;
        }
        long budget = rulebook.perpetualCheckBudget();
        if (search == null) {
            search = new PerpetualSearch(Bridge.narrowing(rulebook.pawnRules()), new NodeBudget(budget));
            search.queueChecks(Bridge.board(position));
        }
        Verdict verdict = search.solveCheck(Bridge.board(declared))
                .map(holds -> holds ? Verdict.PROVED : Verdict.REFUTED)
                .orElse(Verdict.UNKNOWN);
        Proofs.requireUninterrupted(verdict, budget, position);
        return verdict;
    }
}
