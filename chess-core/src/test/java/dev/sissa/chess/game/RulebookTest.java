package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.STALEMATE;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertWin;
import static dev.sissa.chess.game.Games.fide;
import static dev.sissa.chess.game.Games.under;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class RulebookTest {
    private static final Rulebook ITALIAN = Rulebook.encyclopedie().withPawnPassing(PawnPassing.FREE);

    private static void assertForbidden(IllegalReason reason, Game game, String uci) {
        Move move = Move.parse(uci);
        assertTrue(game.position().isLegal(move));
        assertFalse(game.isLegal(move));
        assertFalse(game.legalMoves().contains(move));
        assertEquals(
                reason,
                assertThrows(IllegalMoveException.class, () -> game.apply(move)).reason());
    }

    @Test
    void aPawnMayNotPassOrPassesFreely() {
        String fen = "4k3/5p2/8/6P1/8/8/8/4K3 b";
        assertForbidden(IllegalReason.PAWN_MAY_NOT_PASS, under(Rulebook.encyclopedie(), fen), "f7f5");
        assertTrue(under(Rulebook.encyclopedie(), fen).isLegal(Move.parse("f7f6")));
        assertForbidden(
                IllegalReason.EN_PASSANT_NOT_ALLOWED, under(ITALIAN, fen).play("f5"), "g5f6");
    }

    @Test
    void mateFollowsTheNarrowedMoves() {
        String fen = "8/8/2R1R3/3k4/3p4/3P4/4P3/2R3K1 w";
        assertEquals(List.of(Move.parse("d4e3")), fide(fen).play("e4").legalMoves());
        assertEquals("1. e4+", fide(fen).play("e4").resign(BLACK).toSan());
        assertWin(WHITE, WinReason.CHECKMATE, under(ITALIAN, fen).play("e4"));
        assertEquals("1. e4#", under(ITALIAN, fen).play("e4").toSan());
    }

    @Test
    void stalemateFollowsTheNarrowedMoves() {
        String fen = "k7/8/1Q6/8/3p4/3P4/4P3/K7 w";
        assertFalse(fide(fen).play("e4").isOver());
        assertDraw(STALEMATE, under(ITALIAN, fen).play("e4"));
    }

    @Test
    void aPawnBecomesOnlyAQueen() {
        Game game = under(Rulebook.encyclopedie(), "8/1P5k/8/8/8/8/8/K7 w");
        assertForbidden(IllegalReason.QUEEN_PROMOTION_ONLY, game, "b7b8n");
        assertEquals("1. b8=Q", game.apply(Move.parse("b7b8q")).toSan());
    }

    @Test
    void eachOptionChangesOneThing() {
        Map<String, UnaryOperator<Rulebook>> changes = Map.of(
                ".withAgreementFromMove(13)", book -> book.withAgreementFromMove(13),
                ".withPawnPassing(FREE)", book -> book.withPawnPassing(PawnPassing.FREE),
                ".withQueenOnlyPromotion(true)", book -> book.withQueenOnlyPromotion(true),
                ".withAutomaticDrawsClaimable(true)", book -> book.withAutomaticDrawsClaimable(true),
                ".withPerpetualCheckBudget(0)", book -> book.withPerpetualCheckBudget(0),
                ".withForcedMateBudget(7)", book -> book.withForcedMateBudget(7),
                ".withForcedMateHorizon(4)", book -> book.withForcedMateHorizon(4),
                ".withHelpmateBudget(9)", book -> book.withHelpmateBudget(9));
        changes.forEach((call, change) -> {
            Rulebook changed = change.apply(Rulebook.fide());
            assertEquals("Rulebook.fide()" + call, changed.toString());
            assertNotEquals(Rulebook.fide(), changed);
            assertNotEquals(Rulebook.fide().hashCode(), changed.hashCode());
            assertEquals(changed, change.apply(changed));
            assertEquals(changed.hashCode(), change.apply(changed).hashCode());
        });
    }

    @Test
    void theThreeBooks() {
        assertEquals("Rulebook.classic()", Rulebook.classic().toString());
        assertEquals("Rulebook.encyclopedie().withPawnPassing(FREE)", ITALIAN.toString());
        assertNotEquals(Rulebook.fide(), Rulebook.classic().withAgreementFromMove(2));
        assertEquals(
                Rulebook.classic(),
                ITALIAN.withPawnPassing(PawnPassing.EN_PASSANT).withQueenOnlyPromotion(false));
    }

    @Test
    void numbersOutOfRangeAreRefused() {
        Rulebook book = Rulebook.fide();
        assertOutOfRange("The first move for agreement must be at least 1, not 0", () -> book.withAgreementFromMove(0));
        assertOutOfRange("The horizon for forced mates must be at least 3, not 2", () -> book.withForcedMateHorizon(2));
        assertOutOfRange("A budget must be at least 0, not -1", () -> book.withPerpetualCheckBudget(-1));
        assertOutOfRange("A budget must be at least 0, not -1", () -> book.withForcedMateBudget(-1));
        assertOutOfRange("A budget must be at least 0, not -1", () -> book.withHelpmateBudget(-1));
    }

    private static void assertOutOfRange(String message, Executable change) {
        assertEquals(
                message, assertThrows(IllegalArgumentException.class, change).getMessage());
    }

    @Test
    void aGameSaysWhyItsRulebookForbidsAMove() {
        Rulebook rulebook =
                Rulebook.classic().withPawnRules(Rulebook.encyclopedie().pawnRules());
        assertEquals(Rulebook.encyclopedie(), rulebook);
        Game game = Game.startingFrom(Position.fromFen("8/1P5k/8/8/8/8/8/K7 w"), rulebook);
        assertEquals(Optional.of(IllegalReason.QUEEN_PROMOTION_ONLY), game.whyIllegal(Move.parse("b7b8n")));
        assertEquals(Optional.empty(), game.whyIllegal(Move.parse("b7b8q")));
        assertThrows(RefusedActionException.class, () -> game.agreeDraw().whyIllegal(Move.parse("b7b8q")));
    }
}
