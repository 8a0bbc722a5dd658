package dev.sissa.chess.game;

import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.FIFTY_MOVES;
import static dev.sissa.chess.game.DrawReason.OPPONENT_CANNOT_MATE;
import static dev.sissa.chess.game.DrawReason.PERPETUAL_CHECK;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.classic;
import static dev.sissa.chess.game.Games.fide;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** An interrupt can prevent a ruling, but never change one. */
class InterruptTest {
    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    private static void assertNoRuling(Executable action) {
        Thread.currentThread().interrupt();
        RefusedActionException refusal = assertThrows(RefusedActionException.class, action);
        assertEquals(RefusalReason.INTERRUPTED, refusal.reason());
        assertEquals("the ruling was interrupted, so please ask again", refusal.explanation());
        assertTrue(Thread.interrupted());
    }

    @Test
    void aDrawDoesNotBecomeALoss() {
        Game mustTakeTheQueen = fide("k7/8/8/8/8/8/1q5P/K7 w");
        assertNoRuling(() -> mustTakeTheQueen.timeOut(WHITE));
        assertNoRuling(() -> mustTakeTheQueen.resign(WHITE));
        assertDraw(OPPONENT_CANNOT_MATE, mustTakeTheQueen.timeOut(WHITE));
    }

    @Test
    void aClaimDoesNotEscapeAForcedMate() {
        Game mateIsComing = classic("7k/8/5K2/8/8/8/8/6R1 b - - 100 90");
        assertNoRuling(() -> mateIsComing.claimDraw(FIFTY_MOVES));
        assertNoRuling(mateIsComing::claimableDraws);
    }

    @Test
    void aPerpetualIsNotDenied() {
        Game queenChecks = classic("6k1/6p1/8/7Q/8/8/rr6/6K1 w");
        assertNoRuling(() -> queenChecks.claimDraw(PERPETUAL_CHECK));
        assertNoRuling(() -> queenChecks.claimDraw(PERPETUAL_CHECK, Move.parse("h5e8")));
    }

    @Test
    void whatNeedsNoSearchGoesOn() {
        Game claimed = classic("4k3/8/8/8/8/8/r7/4K2R w - - 100 90").claimDraw(FIFTY_MOVES);
        Thread.currentThread().interrupt();
        assertEquals(claimed, Game.fromBytes(claimed.toBytes()));
        assertDraw(OPPONENT_CANNOT_MATE, fide("k7/8/8/8/8/8/P7/K7 w").timeOut(WHITE));
    }
}
