package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static dev.sissa.chess.testing.Positions.diagram;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PinTest {
    private static final Position PINS = diagram("""
            k . . . r . . .
            . . . . . . . .
            . . . . . . . .
            b . . . . . . .
            . . . . . . . q
            . . . . R . . .
            . . . N . B . .
            r . B . K . . .
            """, "w");

    @Test
    void aPinnedPieceKeepsToItsLine() {
        assertMovesFrom(PINS, Square.E3, "e3e2 e3e4 e3e5 e3e6 e3e7 e3e8");
        assertMovesFrom(PINS, Square.F2, "f2g3 f2h4");
        assertMovesFrom(PINS, Square.D2, "");
        assertMovesFrom(PINS, Square.C1, "");
        assertIllegal(Position.fromFen("4r2k/8/8/8/8/8/4N3/4K3 w"), "e2c3", IllegalReason.PINNED);
    }

    @Test
    void pinsAreKnownForEitherSide() {
        assertEquals(SquareSet.of(Square.C1, Square.D2, Square.F2, Square.E3), PINS.pinned(Color.WHITE));
        assertEquals(SquareSet.empty(), PINS.pinned(Color.BLACK));
        assertEquals(
                SquareSet.of(Square.E7),
                Position.fromFen("4k3/4n3/8/8/8/8/8/K3R3 w").pinned(Color.BLACK));
    }

    @ParameterizedTest
    @ValueSource(strings = {"4r2k/8/8/8/4N3/8/4N3/4K3 w", "4r2k/8/8/8/4n3/8/4N3/4K3 w", "4b2k/8/8/8/8/8/4N3/4K3 w"})
    void aSecondShieldOrTheWrongSliderMakesNoPin(String fen) {
        assertEquals(SquareSet.empty(), Position.fromFen(fen).pinned(Color.WHITE));
    }

    @Test
    void aPinnedPieceStillGuardsSquaresFromTheKing() {
        assertIllegal(Position.fromFen("4k3/4n3/8/8/4K3/8/8/4R3 w"), "e4d5", IllegalReason.PUTS_KING_IN_CHECK);
    }

    @Test
    void aPinnedPieceCannotAnswerACheck() {
        assertIllegal(Position.fromFen("k3r3/8/8/8/8/8/4R1n1/4K3 w"), "e2g2", IllegalReason.PINNED);
    }
}
