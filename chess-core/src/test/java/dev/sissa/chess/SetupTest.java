package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SetupTest {
    private static final Setup KINGS =
            Setup.empty().withPiece(Square.E1, Piece.WHITE_KING).withPiece(Square.E8, Piece.BLACK_KING);

    @Test
    void everyFieldCanBeEdited() {
        Setup setup = KINGS.withPiece(Square.A8, Piece.WHITE_QUEEN)
                .withPiece(Square.A8, Piece.BLACK_ROOK)
                .withPiece(Square.C4, Piece.WHITE_PAWN)
                .withSideToMove(Color.BLACK)
                .withCastlingRight(Color.BLACK, CastlingSide.QUEENSIDE)
                .withEnPassantSquare(Square.C3)
                .withHalfmoveClock(4)
                .withMoveNumber(30);
        assertEquals("r3k3/8/8/8/2P5/8/8/4K3 b q c3 4 30", setup.toString());
        assertEquals("4k3/8/8/2p5/8/8/8/R3K3 w Q c6 4 30", setup.mirrored().toString());
        assertEquals(SquareSet.of(Square.A8), setup.pieces(Piece.BLACK_ROOK));
        assertEquals(SquareSet.of(Square.E1, Square.C4, Square.A8, Square.E8), setup.occupied());
        assertEquals(Optional.of(Piece.WHITE_PAWN), setup.pieceAt(Square.C4));
        assertEquals(Optional.empty(), setup.withoutEnPassantSquare().enPassantSquare());
    }

    @ParameterizedTest
    @EnumSource
    void aPieceComesAndGoes(Piece piece) {
        Setup setup = KINGS.withPiece(Square.D4, piece);
        assertEquals(Optional.of(piece), setup.pieceAt(Square.D4));
        assertEquals(KINGS, setup.withoutPiece(Square.D4));
    }

    @Test
    void aStandardRightGoesStaleWhenItsKingIsMoved() {
        Setup moved =
                Fen.parse("4k3/8/8/8/8/8/8/R3K3 w A").withoutPiece(Square.E1).withPiece(Square.D1, Piece.WHITE_KING);
        assertEquals(SquareSet.empty(), moved.repaired().castlingRooks());
        Setup renewed = moved.repaired().withCastlingRooks(SquareSet.of(Square.A1));
        assertEquals("4k3/8/8/8/8/8/8/R2K4 w A - 0 1", Position.of(renewed).toFen());
    }

    @Test
    void impossibleFieldsAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> KINGS.withHalfmoveClock(-1));
        assertThrows(IllegalArgumentException.class, () -> KINGS.withMoveNumber(0));
        assertThrows(IllegalArgumentException.class, () -> KINGS.withCastlingRooks(SquareSet.of(Square.A2)));
        assertEquals(KINGS, KINGS.withHalfmoveClock(0).withMoveNumber(1));
    }

    @Test
    void piecesAreFoundByColourAndByType() {
        Setup setup = Fen.parse("r7/8/8/8/8/8/1P6/7R w");
        assertEquals(SquareSet.of(Square.B2, Square.H1), setup.pieces(Color.WHITE));
        assertEquals(SquareSet.of(Square.A8), setup.pieces(Color.BLACK));
        assertEquals(SquareSet.of(Square.A8, Square.H1), setup.pieces(PieceType.ROOK));
    }

    @Test
    void oneCastlingRightIsTakenAway() {
        assertEquals(
                SquareSet.of(Square.A1, Square.A8, Square.H8),
                Setup.initial()
                        .withoutCastlingRight(Color.WHITE, CastlingSide.KINGSIDE)
                        .castlingRooks());
        assertEquals(
                Fen.parse("1rk2r2/8/8/8/8/8/8/1RK2R2 w FBf"),
                Fen.parse("1rk2r2/8/8/8/8/8/8/1RK2R2 w FBfb")
                        .withoutCastlingRight(Color.BLACK, CastlingSide.QUEENSIDE));
        assertEquals(
                Setup.empty(),
                Setup.empty()
                        .withCastlingRight(Color.BLACK, CastlingSide.KINGSIDE)
                        .withoutCastlingRight(Color.BLACK, CastlingSide.KINGSIDE));
    }

    @Test
    void differentSetupsHashApart() {
        assertNotEquals(KINGS.hashCode(), KINGS.withSideToMove(Color.BLACK).hashCode());
        assertNotEquals(KINGS.hashCode(), KINGS.withoutPiece(Square.E1).hashCode());
    }
}
