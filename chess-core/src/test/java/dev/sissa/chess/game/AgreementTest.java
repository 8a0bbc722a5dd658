package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.AGREEMENT;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertRefused;
import static dev.sissa.chess.game.Games.under;
import static dev.sissa.chess.game.RefusalReason.NO_DRAW_OFFER;
import static dev.sissa.chess.game.RefusalReason.TOO_EARLY_TO_AGREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Color;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class AgreementTest {
    private static final Game OPEN = Game.start().play("e4 e5");

    @Test
    void anOfferSurvivesTheOfferersOwnMove() {
        Game game = OPEN.offerDraw(WHITE).play("Nf3");
        assertEquals(Optional.of(WHITE), game.drawOffer());
        assertDraw(AGREEMENT, game.acceptDraw(BLACK));
        assertEquals(Optional.empty(), game.acceptDraw(BLACK).drawOffer());
    }

    @Test
    void anOfferCanFollowTheMoveAndRepeatingItChangesNothing() {
        Game game = OPEN.play("Nf3").offerDraw(WHITE);
        assertEquals(game, game.offerDraw(WHITE));
        assertDraw(AGREEMENT, game.acceptDraw(BLACK));
    }

    @Test
    void anOfferLapsesWhenTheOpponentMovesOrDeclines() {
        Game offered = OPEN.offerDraw(BLACK);
        String none = " a draw: no offer stands; one lapses when the opponent moves or declines";
        assertRefused(
                NO_DRAW_OFFER, "Cannot accept" + none, () -> offered.play("Nf3").acceptDraw(WHITE));
        assertRefused(
                NO_DRAW_OFFER,
                "Cannot decline" + none,
                () -> offered.declineDraw(WHITE).declineDraw(WHITE));
        assertEquals(OPEN, offered.declineDraw(WHITE));
    }

    @Test
    void aTakeBackRestoresTheOffer() {
        Game offered = OPEN.offerDraw(BLACK);
        assertEquals(Optional.of(offered), offered.play("Nf3").previous());
    }

    @Test
    void offersThatCrossAreAnAgreement() {
        assertDraw(AGREEMENT, OPEN.offerDraw(WHITE).offerDraw(BLACK));
    }

    @Test
    void anOfferEndsWithTheGame() {
        Game mated = Game.start().play("f3 e5 g4").offerDraw(BLACK).play("Qh4#");
        assertEquals(Optional.empty(), mated.drawOffer());
    }

    @Test
    void underTheLawsEachPlayerMustHaveMoved() {
        Game early = Game.start().play("e4");
        String tooEarly = " a draw: it is too early for a draw, which can be agreed from move 2 on";
        assertRefused(TOO_EARLY_TO_AGREE, "Cannot offer" + tooEarly, () -> early.offerDraw(WHITE));
        assertRefused(TOO_EARLY_TO_AGREE, "Cannot agree" + tooEarly, early::agreeDraw);
        assertDraw(AGREEMENT, OPEN.agreeDraw());
        assertDraw(AGREEMENT, Game.start(Rulebook.classic()).agreeDraw());
    }

    @Test
    void theEarliestMoveIsJudgedByTheNumberOfThePosition() {
        Game game = under(Rulebook.classic().withAgreementFromMove(13), "4k3/8/8/8/8/8/8/R3K3 b - - 0 12");
        assertRefused(
                TOO_EARLY_TO_AGREE,
                "Cannot agree a draw: it is too early for a draw, which can be agreed from move 13 on",
                game::agreeDraw);
        assertDraw(AGREEMENT, game.play("Kd7").agreeDraw());
    }

    @Test
    void onlyTheOpponentAnswersAnOffer() {
        Game offered = Game.start().play("e4 e5").offerDraw(Color.WHITE);
        assertEquals(OPEN.agreeDraw(), offered.acceptDraw(Color.BLACK));
        assertEquals(OPEN, offered.declineDraw(Color.BLACK));
        for (Executable refused : List.<Executable>of(
                () -> offered.acceptDraw(Color.WHITE),
                () -> offered.declineDraw(Color.WHITE),
                () -> offered.declineDraw(BLACK).acceptDraw(Color.BLACK))) {
            assertEquals(
                    RefusalReason.NO_DRAW_OFFER,
                    assertThrows(RefusedActionException.class, refused).reason());
        }
    }
}
