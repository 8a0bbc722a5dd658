package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMoves;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static dev.sissa.chess.testing.MoveAssertions.assertUnplayable;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AntichessTest {
    private static Position position(String fen) {
        return Position.fromFen(Variant.ANTICHESS, fen);
    }

    @Test
    void aCaptureIsCompulsoryAlsoEnPassant() {
        Position position = position("7k/8/8/3pP3/8/8/8/K7 w - d6");
        assertMoves("e5d6", position.legalMoves());
        assertIllegal(position, "a1a2", IllegalReason.CAPTURE_REQUIRED);
    }

    @Test
    void theKingIsAnOrdinaryPiece() {
        Position position = position("8/1P6/8/8/8/7r/8/K7 w");
        assertMovesFrom(position, Square.B7, "b7b8b b7b8k b7b8n b7b8q b7b8r");
        assertAfter(position, "b7b8k h3h1", "1K6/8/8/8/8/8/8/K6r w - - 1 2");
        Position twoKings = play(position, "b7b8k h3h1");
        assertFalse(twoKings.isCheck());
        assertEquals(8, twoKings.legalMoveCount());
        assertEquals(8, twoKings.attackedBy(Color.WHITE).size());
        assertThrows(IllegalStateException.class, () -> twoKings.king(Color.WHITE));
    }

    @Test
    void castlingRightsAreDropped() {
        assertEquals(
                Position.initial(Variant.ANTICHESS), position(Position.initial().toFen()));
        assertIllegal(position("r7/8/8/8/8/8/8/4K2R w K"), "e1g1", IllegalReason.NO_CASTLING_RIGHT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"8/8/8/8/8/8/8/r7 w", "8/8/8/8/p7/P7/8/8 w"})
    void aPlayerWithoutAMoveWins(String fen) {
        assertEquals(Optional.of(Color.WHITE), position(fen).winner());
        assertFalse(position(fen).isStalemate());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "8/8/8/8/8/8/8/8 w | the board is empty",
            })
    void aPositionThatTheVariantCannotHaveIsRefused(String fen, String cause) {
        assertUnplayable(() -> position(fen), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "1b6/8/8/8/8/8/8/1B6 w, true, true",
        "1b6/8/8/8/8/8/8/1BB5 w, true, false",
        "1n6/8/8/8/8/8/8/1N6 w, true, false",
        "1n6/8/8/8/8/8/8/1N6 b, false, true",
        "n7/8/8/8/8/8/8/1N6 w, false, true",
        "k7/8/8/8/8/8/8/1K6 w, false, false",
    })
    void insufficientMaterialIsJudgedForEachSide(String fen, boolean white, boolean black) {
        assertEquals(white, position(fen).hasInsufficientMaterial(Color.WHITE));
        assertEquals(black, position(fen).hasInsufficientMaterial(Color.BLACK));
        assertEquals(white && black, position(fen).isInsufficientMaterial());
    }
}
