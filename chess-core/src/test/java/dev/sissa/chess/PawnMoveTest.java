package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static dev.sissa.chess.testing.Positions.diagram;

import org.junit.jupiter.api.Test;

class PawnMoveTest {
    private static final Position PAWNS = diagram("""
            . . . . k . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . n . . . . . .
            . . . n . . P p
            P P . P . . P .
            . . . . . . . K
            """, "w");

    @Test
    void stepsOnceOrFromItsFirstSquareTwice() {
        assertMovesFrom(PAWNS, Square.A2, "a2a3 a2a4");
        assertMovesFrom(PAWNS, Square.G3, "g3g4");
        assertIllegal(PAWNS, "g3g5", IllegalReason.CANNOT_MOVE_THAT_WAY);
        assertIllegal(Position.initial(), "b2b6", IllegalReason.CANNOT_MOVE_THAT_WAY);
    }

    @Test
    void neitherCapturesNorJumpsWhatStandsAhead() {
        assertIllegal(PAWNS, "b2b4", IllegalReason.BLOCKED);
        assertIllegal(PAWNS, "d2d3", IllegalReason.BLOCKED);
        assertIllegal(PAWNS, "d2d4", IllegalReason.BLOCKED);
    }

    @Test
    void movesDiagonallyOnlyToCapture() {
        assertMovesFrom(PAWNS, Square.G2, "g2h3");
        assertIllegal(PAWNS, "g2f3", IllegalReason.NOTHING_TO_CAPTURE);
    }

    @Test
    void neverMovesBackOrAroundTheEdge() {
        assertIllegal(PAWNS, "a2a1", IllegalReason.CANNOT_MOVE_THAT_WAY);
        assertMovesFrom(Position.fromFen("4k3/8/8/8/n7/n6n/P6P/4K3 w"), Square.H2, "");
    }
}
