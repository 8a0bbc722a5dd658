package dev.sissa.chess.game;

import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.FIFTY_MOVES;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertRefused;
import static dev.sissa.chess.game.Games.classic;
import static dev.sissa.chess.game.Games.fide;
import static dev.sissa.chess.game.Games.under;
import static dev.sissa.chess.game.RefusalReason.DECLARED_MOVE_MATES;
import static dev.sissa.chess.game.RefusalReason.NOT_CLAIMABLE;
import static dev.sissa.chess.game.RefusalReason.UNFOUNDED_CLAIM;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Move;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FiftyMovesTest {
    private static final Game ONE_PLY_SHORT = fide("6k1/8/6K1/8/8/8/8/R7 w - - 99 90");
    private static final String MATE_IS_COMING = "7k/8/5K2/8/8/8/8/6R1 b - - 100 90";

    @Test
    void theHundredthPlyCanBeDeclared() {
        assertDraw(FIFTY_MOVES, ONE_PLY_SHORT.claimDraw(FIFTY_MOVES, Move.parse("a1a2")));
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim FIFTY_MOVES for WHITE: it takes 50 moves by each player with no capture or pawn move, and the count is 49",
                () -> ONE_PLY_SHORT.claimDraw(FIFTY_MOVES));
    }

    @Test
    void playGoesOnUntilSomebodyClaims() {
        Game game = ONE_PLY_SHORT.play("Ra2 Kf8 Ra3");
        assertEquals(Set.of(FIFTY_MOVES), game.claimableDraws());
        assertEquals(Set.of(), game.claimableDraws(WHITE));
    }

    @Test
    void aMateCannotBeDeclaredButAStalemateOrACheckCan() {
        assertRefused(
                DECLARED_MOVE_MATES,
                "Cannot claim FIFTY_MOVES by declaring a1a8: a mating move cannot be declared; play it",
                () -> ONE_PLY_SHORT.claimDraw(FIFTY_MOVES, Move.parse("a1a8")));
        Game queen = fide("k7/8/8/1Q6/8/8/8/K7 w - - 99 90");
        assertEquals(queen.legalMoves(), queen.movesAllowingClaim(FIFTY_MOVES));
    }

    @Test
    void aDeclaredPawnMoveStartsTheCountAgain() {
        assertEquals(
                List.of(Move.parse("a1b1")),
                fide("8/8/8/8/8/2k5/P7/K7 w - - 100 90").movesAllowingClaim(FIFTY_MOVES));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"PERPETUAL_CHECK", "THREEFOLD_REPETITION", "FIFTY_MOVES"})
    void underTheLawsNoOtherDrawComesByAClaim(DrawReason reason) {
        assertRefused(
                NOT_CLAIMABLE,
                "Cannot claim " + reason + " for WHITE: that kind of draw cannot be claimed in this game",
                () -> ONE_PLY_SHORT.claimDraw(reason));
    }

    @Test
    void underTheClassicRulesTheOpponentsForcedMateDefeatsTheClaim() {
        assertEquals(Set.of(FIFTY_MOVES), fide(MATE_IS_COMING).claimableDraws());
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim FIFTY_MOVES for BLACK: White has a forced mate, 90... Kh7 91. Ra1 Kg8 92. Rh1 Kf8 93. Rh8#",
                () -> classic(MATE_IS_COMING).claimDraw(FIFTY_MOVES));
        assertEquals(Set.of(), Games.claimableBy(Move.parse("h8h7"), classic(MATE_IS_COMING)));
        assertDraw(FIFTY_MOVES, classic(MATE_IS_COMING).claimDraw(WHITE, FIFTY_MOVES));
    }

    @Test
    void anUndecidedSearchDefeatsNoClaim() {
        assertEquals(
                Set.of(FIFTY_MOVES),
                under(Rulebook.classic().withForcedMateBudget(5), MATE_IS_COMING)
                        .claimableDraws());
    }

    @Test
    void theHorizonSaysHowFarOffTheMateMayBe() {
        String longer = "8/7k/8/5K2/8/8/8/6R1 b - - 100 90";
        assertEquals(Set.of(FIFTY_MOVES), classic(longer).claimableDraws());
        assertEquals(
                Set.of(),
                under(Rulebook.classic().withForcedMateHorizon(6), longer).claimableDraws());
    }
}
