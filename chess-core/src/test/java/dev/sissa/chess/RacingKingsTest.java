package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertUnplayable;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RacingKingsTest {
    private static Position position(String fen) {
        return Position.fromFen(Variant.RACING_KINGS, fen);
    }

    @Test
    void noMoveGivesCheckDirectlyOrByDiscovery() {
        Position position = position("8/8/k7/8/8/N7/8/R6K w");
        assertIllegal(position, "a3c2", IllegalReason.GIVES_CHECK);
        assertIllegal(position("8/8/k7/8/8/8/8/1R5K w"), "b1a1", IllegalReason.GIVES_CHECK);
    }

    @Test
    void aKingThatMovesOntoItsRookIsNotTakenToCastle() {
        assertIllegal(position("8/8/8/8/8/k7/8/6RK w"), "h1g1", IllegalReason.OWN_PIECE_ON_TARGET);
        assertIllegal(position("8/8/8/8/8/k7/8/3R3K w"), "h1d1", IllegalReason.CANNOT_MOVE_THAT_WAY);
    }

    @Test
    void blackGetsOneMoveToDrawLevel() {
        Position whiteArrived = play(position("8/1k4K1/8/8/8/8/8/8 w"), "g7h8");
        assertFalse(whiteArrived.isVariantEnd());
        assertTrue(play(whiteArrived, "b7b8").isVariantEnd());
        assertEquals(Optional.empty(), play(whiteArrived, "b7b8").winner());
        assertEquals(Optional.of(Color.WHITE), play(whiteArrived, "b7b6").winner());
    }

    @Test
    void whiteWinsAtOnceIfBlackCannotArriveAndBlackAlwaysDoes() {
        assertEquals(Optional.of(Color.WHITE), position("7K/8/1k6/8/8/8/8/8 b").winner());
        assertEquals(Optional.of(Color.BLACK), position("1k6/7K/8/8/8/8/8/8 w").winner());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "8/8/8/8/8/8/k1P5/7K w | Racing Kings has no pawns",
                "8/8/8/8/8/8/k7/r6K w | no king may be in check in Racing Kings",
            })
    void aPositionThatTheVariantCannotHaveIsRefused(String fen, String cause) {
        assertUnplayable(() -> position(fen), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/8/8/8/8/k7/7K w, false, false",
    })
    void insufficientMaterialIsJudgedForEachSide(String fen, boolean white, boolean black) {
        assertEquals(white, position(fen).hasInsufficientMaterial(Color.WHITE));
        assertEquals(black, position(fen).hasInsufficientMaterial(Color.BLACK));
        assertEquals(white && black, position(fen).isInsufficientMaterial());
    }
}
