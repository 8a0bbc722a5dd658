package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static dev.sissa.chess.testing.Positions.diagram;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class EnPassantTest {
    private static final Position OFFERED = play(Position.initial(), "e2e4 a7a6 e4e5 d7d5");

    @Test
    void removesThePawnThatPassed() {
        Move capture = Move.parse("e5d6");
        assertTrue(OFFERED.isEnPassant(capture));
        assertFalse(OFFERED.isEnPassant(Move.parse("e5e6")));
        assertEquals(Optional.of(Piece.BLACK_PAWN), OFFERED.capturedPiece(capture));
        assertAfter(OFFERED, "e5d6", "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3");
    }

    @Test
    void lapsesAfterOneMove() {
        assertIllegal(play(OFFERED, "h2h3 h7h6"), "e5d6", IllegalReason.NOTHING_TO_CAPTURE);
    }

    @Test
    void isForPawnsOnly() {
        Position position = Position.fromFen("4k3/8/8/2Bp4/8/8/8/4K3 w - d6");
        assertFalse(position.isCapture(Move.parse("c5d6")));
        assertAfter(position, "c5d6", "4k3/8/3B4/3p4/8/8/8/4K3 b - - 1 1");
    }

    @Test
    void mayNotOpenTheRankToTheKing() {
        Position position = diagram("""
                . . . . k . . .
                . . . . . . . .
                . . . . . . . .
                K . . p P . . r
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                """, "w - d6");
        assertIllegal(position, "e5d6", IllegalReason.PUTS_KING_IN_CHECK);
    }

    @Test
    void aPinnedPawnCapturesOnlyAlongItsPin() {
        assertMovesFrom(Position.fromFen("4k3/2b5/8/3pP3/5K2/8/8/8 w - d6"), Square.E5, "e5d6");
        assertIllegal(Position.fromFen("k3r3/8/8/3pP3/8/8/8/4K3 w - d6"), "e5d6", IllegalReason.PINNED);
    }

    @Test
    void answersACheckByThatPawnButNoOther() {
        assertMovesFrom(Position.fromFen("4k3/8/8/3pP3/4K3/8/8/8 w - d6"), Square.E5, "e5d6");
        assertIllegal(Position.fromFen("2b1k3/8/8/3pP3/8/7K/8/8 w - d6"), "e5d6", IllegalReason.LEAVES_KING_IN_CHECK);
    }

    @Test
    void fenNamesTheSquareAfterEveryDoubleStepUntilItIsNormalized() {
        Position position = play(Position.initial(), "c2c4");
        assertEquals("rnbqkbnr/pppppppp/8/8/2P5/8/PP1PPPPP/RNBQKBNR b KQkq c3 0 1", position.toFen());
        assertEquals(
                "rnbqkbnr/pppppppp/8/8/2P5/8/PP1PPPPP/RNBQKBNR b KQkq - 0 1",
                position.normalized().toFen());
        assertEquals(Optional.of(Square.D6), OFFERED.normalized().enPassantSquare());
    }
}
