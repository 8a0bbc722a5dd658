package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMoves;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KingOfTheHillTest {
    private static Position position(String fen) {
        return Position.fromFen(Variant.KING_OF_THE_HILL, fen);
    }

    @ParameterizedTest
    @ValueSource(strings = {"c6d5", "c6c5 h1h2 c5d4", "c6d6 h1h2 d6e5"})
    void aKingOnTheHillWins(String moves) {
        Position end = play(position("8/8/2k5/8/8/8/8/7K b"), moves);
        assertEquals(Optional.of(Color.BLACK), end.winner());
        assertMoves("", end.legalMoves());
        assertFalse(end.isStalemate());
    }

    @Test
    void theKingMustArriveLegally() {
        assertIllegal(position("k7/8/8/r7/8/4K3/8/3r4 w"), "e3d4", IllegalReason.PUTS_KING_IN_CHECK);
    }

    @ParameterizedTest
    @CsvSource({
        "k7/8/8/8/8/8/8/7K w, false, false",
    })
    void insufficientMaterialIsJudgedForEachSide(String fen, boolean white, boolean black) {
        assertEquals(white, position(fen).hasInsufficientMaterial(Color.WHITE));
        assertEquals(black, position(fen).hasInsufficientMaterial(Color.BLACK));
        assertEquals(white && black, position(fen).isInsufficientMaterial());
    }
}
