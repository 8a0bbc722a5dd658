package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromotionTest {
    private static final Position READY = Position.fromFen("8/1P5k/8/8/8/8/8/K7 w - - 7 1");

    @ParameterizedTest
    @CsvSource({"b7b8q, Q", "b7b8r, R", "b7b8b, B", "b7b8n, N"})
    void thePawnBecomesTheNamedPiece(String move, String letter) {
        assertAfter(READY, move, "1" + letter + "6/7k/8/8/8/8/8/K7 b - - 0 1");
    }

    @Test
    void everyStepAndCaptureOffersFourPieces() {
        Position position = Position.fromFen("7k/8/8/8/8/8/1p5K/R7 b");
        assertMovesFrom(position, Square.B2, "b2a1b b2a1n b2a1q b2a1r b2b1b b2b1n b2b1q b2b1r");
    }

    @Test
    void aPinnedPawnPromotesOnlyAlongItsPin() {
        Position position = Position.fromFen("b6k/1P6/2K5/8/8/8/8/8 w");
        assertMovesFrom(position, Square.B7, "b7a8b b7a8n b7a8q b7a8r");
        assertEquals(11, position.legalMoveCount());
    }

    @Test
    void thePieceMustBeNamedExactlyWhenThereIsAPromotion() {
        assertIllegal(READY, "b7b8", IllegalReason.PROMOTION_PIECE_NEEDED);
        assertIllegal(READY, "a1a2q", IllegalReason.NOT_A_PROMOTION);
        assertIllegal(Position.initial(), "e2e4q", IllegalReason.NOT_A_PROMOTION);
    }
}
