package dev.sissa.chess.review;

import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.Evaluation;
import org.jspecify.annotations.Nullable;

/**
 * How bad an error is. Between two evaluations in centipawns, it depends on the fall in the player's winning chances,
 * which run from -1 to 1. To allow or to lose a forced mate is a blunder, but a mistake if the other evaluation is beyond 7
 * pawns for the same side, and an inaccuracy from 10 pawns on. A slower mate is no error.
 */
public enum Judgement {
    /** A fall of at least 0.1, written {@code ?!}, which is NAG 6. */
    INACCURACY(6),
    /** A fall of at least 0.2, written {@code ?}, which is NAG 2. */
    MISTAKE(2),
    /** A fall of at least 0.3, written {@code ??}, which is NAG 4. */
    BLUNDER(4);

    final int nag;

    Judgement(int nag) {
        this.nag = nag;
    }

    /** Returns null for a move that is no error. */
    static @Nullable Judgement of(Color player, Evaluation before, Evaluation after) {
        int was = before.centipawnsFor(player);
        int now = after.centipawnsFor(player);
        if (before instanceof Evaluation.Mate mate) {
            return mate.winner() == player && !isMateBy(player, after) ? ofMate(now) : null;
        }
        if (after instanceof Evaluation.Mate mate) {
            return mate.winner() == player ? null : ofMate(-was);
        }
        double fall = winningChances(was) - winningChances(now);
        return fall >= 0.3 ? BLUNDER : fall >= 0.2 ? MISTAKE : fall >= 0.1 ? INACCURACY : null;
    }

    private static boolean isMateBy(Color player, Evaluation evaluation) {
        return evaluation instanceof Evaluation.Mate mate && mate.winner() == player;
    }

    /** A mate matters less, the greater the advantage that its winner has without it. */
    private static Judgement ofMate(int advantageWithoutIt) {
        return advantageWithoutIt > 999 ? INACCURACY : advantageWithoutIt > 700 ? MISTAKE : BLUNDER;
    }

    /** Unlike the win percentage, this is not cut off at ten pawns. */
    private static double winningChances(int centipawns) {
        return 2 / (1 + Math.exp(-0.00368208 * centipawns)) - 1;
    }
}
