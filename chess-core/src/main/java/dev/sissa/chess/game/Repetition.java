package dev.sissa.chess.game;

import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.bridge.Bridge;
import org.jspecify.annotations.Nullable;

/**
 * Finds the earlier occurrences of a game's position. It looks no further back than the last capture or pawn move, except
 * in Crazyhouse, where drops can undo those.
 */
final class Repetition {
    /** A position needs two moves by each side to come back. */
    private static final int SHORTEST_CYCLE = 4;

    private Repetition() {}

    /** How often the position has occurred, this time included. Counting stops at the limit. */
    static int count(History history, Rulebook rules, int limit) {
        int count = 1;
        History occurrence = history;
        while (count < limit && (occurrence = previousOccurrence(occurrence, rules)) != null) {
            count++;
        }
        return count;
    }

    static boolean hasOccurred(int times, History history, Rulebook rules) {
        Position position = history.position();
        int reversiblePlies = position.variant() == Variant.CRAZYHOUSE ? history.plyCount() : position.halfmoveClock();
        return reversiblePlies >= (times - 1) * SHORTEST_CYCLE && count(history, rules, times) == times;
    }

    /** Whether one side checked with each of its moves from the first of the last three occurrences until now. */
    static boolean isByChecks(History history, Rulebook rules) {
        History second = previousOccurrence(history, rules);
        History first = second == null ? null : previousOccurrence(second, rules);
        return first != null && (checkedSince(first, history) || checkedSince(first, history.before()));
    }

    /** Whether the side that made the last move of a history has given nothing but checks since an earlier point. */
    private static boolean checkedSince(History since, @Nullable History history) {
        for (History step = history; step != null && step.plyCount() > since.plyCount(); step = moveEarlier(step)) {
            if (!step.position().isCheck()) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable History previousOccurrence(History history, Rulebook rules) {
        Position position = history.position();
        if (position.variant() == Variant.CRAZYHOUSE) {
            return Occurrences.find(history.earlier(), position);
        }
        int earliestPly = history.plyCount() - position.halfmoveClock();
        for (History step = moveEarlier(history);
                step != null && step.plyCount() >= earliestPly;
                step = moveEarlier(step)) {
            if (isSame(position, step.position(), rules)) {
                return step;
            }
        }
        return null;
    }

    private static boolean isSame(Position later, Position earlier, Rulebook rules) {
        return rules.isRepetitionByPlacement()
                ? Bridge.board(later).hasSamePlacement(Bridge.board(earlier))
                : later.isSamePosition(asSeenBy(rules.pawnRules(), earlier));
    }

    /** Under rules without en passant, the en passant square does not make a position different. */
    private static Position asSeenBy(PawnRules rules, Position position) {
        return rules.passing() == PawnPassing.EN_PASSANT
                        || position.enPassantSquare().isEmpty()
                ? position
                : Position.of(position.toSetup().withoutEnPassantSquare());
    }

    /** Two plies back, where the same side is to move. */
    private static @Nullable History moveEarlier(History history) {
        History before = history.before();
        return before == null ? null : before.before();
    }
}
