package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertMoves;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    private static final Position CENTRE = play(Position.initial(), "e2e4 d7d5 g1f3");

    @Test
    void tellsWhereThePiecesStand() {
        assertEquals(Optional.of(Piece.WHITE_KNIGHT), CENTRE.pieceAt(Square.F3));
        assertEquals(Optional.empty(), CENTRE.pieceAt(Square.G1));
        assertEquals(SquareSet.of(Square.D1, Square.D8), CENTRE.pieces(PieceType.QUEEN));
        assertEquals(SquareSet.of(Square.C8, Square.F8), CENTRE.pieces(Piece.BLACK_BISHOP));
        assertEquals(
                SquareSet.rank(0).union(SquareSet.rank(1)), Position.initial().pieces(Color.WHITE));
        assertEquals(CENTRE.pieces(Color.WHITE).union(CENTRE.pieces(Color.BLACK)), CENTRE.occupied());
        assertEquals(Square.E1, CENTRE.king(Color.WHITE));
        assertEquals(Square.E8, CENTRE.king(Color.BLACK));
        assertEquals(SquareSet.empty(), CENTRE.attacksFrom(Square.A4));
    }

    @Test
    void tellsWhatAMoveCaptures() {
        assertMoves("d5e4", CENTRE.legalCaptures());
        assertEquals(Optional.of(Piece.WHITE_PAWN), CENTRE.capturedPiece(Move.parse("d5e4")));
        assertEquals(Optional.empty(), CENTRE.capturedPiece(Move.parse("d5d4")));
    }

    @Test
    void countersStopAtTheLargestInt() {
        assertAfter(
                Position.fromFen("4k3/8/8/8/8/8/8/R3K3 b - - 2147483646 99999999999999999999"),
                "e8e7 a1a2",
                "8/4k3/8/8/8/8/R7/4K3 b - - 2147483647 2147483647");
    }

    @ParameterizedTest
    @CsvSource({
        "r3k3/8/8/3pP3/8/8/8/4K3 w q d6 0 1, true",
        "r3k3/8/8/3pP3/8/8/8/4K3 w q d6 0 2, true",
        "r3k3/8/8/3pP3/8/8/8/4K3 w q d6 1 1, true",
        "r3k3/8/8/3pP3/8/8/8/4K3 w q - 0 1,  false",
        "r3k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1, false",
        "r3k3/8/8/3pP3/8/8/8/4K3 b q - 0 1,  false",
        "r3k3/8/8/3pP3/8/8/8/3K4 w q d6 0 1, false",
        "r3k3/8/8/3pN3/8/8/8/4K3 w q d6 0 1, false",
    })
    void equalityIsOfAllSixFieldsAndSamenessOfFour(String fen, boolean same) {
        String original = "r3k3/8/8/3pP3/8/8/8/4K3 w q d6 0 1";
        Position one = Position.fromFen(original);
        Position other = Position.fromFen(fen);
        assertEquals(fen.equals(original), one.equals(other));
        assertEquals(fen.equals(original), one.hashCode() == other.hashCode());
        assertEquals(fen.equals(original), one.toSetup().equals(other.toSetup()));
        assertEquals(same, one.isSamePosition(other));
        assertEquals(same, one.repetitionKey().equals(other.repetitionKey()));
        assertEquals(
                same, one.repetitionKey().hashCode() == other.repetitionKey().hashCode());
    }

    @Test
    void anEnPassantSquareCountsOnlyIfTheCaptureIsLegal() {
        Position pinned = Position.fromFen("4k3/8/8/K2pP2r/8/8/8/8 w - d6");
        Position without = Position.fromFen("4k3/8/8/K2pP2r/8/8/8/8 w - -");
        assertNotEquals(without, pinned);
        assertTrue(pinned.isSamePosition(without));
        assertEquals("4k3/8/8/K2pP2r/8/8/8/8 w - -", pinned.repetitionKey().toString());
    }

    @Test
    void aPositionIsNotTheSameAsItsMirrorImage() {
        assertFalse(Position.initial().isSamePosition(Position.initial().mirrored()));
    }
}
