package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static dev.sissa.chess.testing.MoveAssertions.assertUnplayable;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HordeTest {
    private static Position position(String fen) {
        return Position.fromFen(Variant.HORDE, fen);
    }

    @Test
    void aPawnStepsTwiceFromTheFirstRankAndCannotBeTakenInPassing() {
        Position position = position("7k/8/8/8/8/1p6/8/2P5 w");
        assertAfter(position, "c1c3", "7k/8/8/8/8/1pP5/8/8 b - - 0 1");
        assertIllegal(play(position, "c1c3"), "b3c2", IllegalReason.NOTHING_TO_CAPTURE);
        assertEquals(SquareSet.of(Square.B2, Square.C2, Square.D2, Square.C3), position.premoveTargets(Square.C1));
    }

    @Test
    void theMissingKingGuardsNoCorner() {
        assertMovesFrom(position("8/8/8/7P/8/8/8/7k b"), Square.H1, "h1g1 h1g2 h1h2");
        assertMovesFrom(position("2k5/8/8/7P/8/8/8/8 b"), Square.C8, "c8b7 c8b8 c8c7 c8d7 c8d8");
    }

    @Test
    void blackWinsByCapturingEverythingAndWhiteByCheckmate() {
        Position captured = play(position("8/8/8/3k4/3P4/8/8/8 b"), "d5d4");
        assertTrue(captured.isVariantEnd());
        assertEquals(Optional.of(Color.BLACK), captured.winner());
        assertTrue(play(position("k7/7R/8/8/8/8/8/6R1 w"), "g1g8").isCheckmate());
        assertTrue(position("k7/8/8/7p/7P/8/8/8 w").isStalemate());
    }

    @Test
    void whiteGetsNoKing() {
        assertIllegal(position("k7/7P/8/8/8/8/8/8 w"), "h7h8k", IllegalReason.NO_KING_PROMOTION);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "k7/8/8/8/8/8/8/7K w | White may not have a king in Horde",
                "k7/8/8/8/8/8/P7/7p w | a pawn stands on the first or last rank: h1",
            })
    void aPositionThatTheVariantCannotHaveIsRefused(String fen, String cause) {
        assertUnplayable(() -> position(fen), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "k7/8/8/8/8/8/8/2Q5 w, true, false",
        "kr6/8/8/8/8/8/8/2Q5 w, false, false",
        "kn6/8/8/8/8/8/8/2Q5 w, true, false",
        "krn5/8/8/8/8/8/8/2R5 w, false, false",
        "krr5/8/8/8/8/8/8/2R5 w, true, false",
        "krnq4/8/8/8/8/8/8/2N5 w, false, false",
        "krn5/8/8/8/8/8/8/2N5 w, true, false",
        "k7/8/8/8/8/8/8/1NN5 w, true, false",
        "k7/8/8/8/8/8/8/1NNN4 w, false, false",
        "k7/8/8/8/8/8/8/B1B1B1N1 w, true, false",
        "kb6/8/8/8/8/8/8/2RB4 w, false, false",
        "kb6/8/8/8/8/8/8/2BR4 w, true, false",
        "k7/8/8/8/8/8/8/1PP5 w, false, false",
    })
    void insufficientMaterialIsJudgedForEachSide(String fen, boolean white, boolean black) {
        assertEquals(white, position(fen).hasInsufficientMaterial(Color.WHITE));
        assertEquals(black, position(fen).hasInsufficientMaterial(Color.BLACK));
        assertEquals(white && black, position(fen).isInsufficientMaterial());
    }
}
