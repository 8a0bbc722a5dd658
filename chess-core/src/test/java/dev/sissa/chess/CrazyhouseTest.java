package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMoves;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrazyhouseTest {
    private static Position position(String fen) {
        return Position.fromFen(Variant.CRAZYHOUSE, fen);
    }

    @Test
    void aCapturedPieceChangesSidesAndCanBeDropped() {
        Position position = play(Position.initial(Variant.CRAZYHOUSE), "e2e4 d7d5 e4d5 d8d5");
        assertEquals(List.of(PieceType.PAWN), position.pocket(Color.BLACK));
        assertAfter(position, "g1f3 P@h3", "rnb1kbnr/ppp1pppp/8/3q4/8/5N1p/PPPP1PPP/RNBQKB1R[P] w KQkq - 0 4");
    }

    @Test
    void aPromotedPieceIsFollowedAndGoesBackAsAPawn() {
        Position start = position("7k/1P6/8/8/8/8/r7/7K[] w");
        assertAfter(start, "b7b8r h8h7 b8b2", "8/7k/8/8/8/8/rR~6/7K[] b - - 2 2");
        assertAfter(start, "b7b8r h8h7 b8b2 a2b2", "8/7k/8/8/8/8/1r6/7K[p] w - - 0 3");
    }

    @Test
    void aDropAnswersACheckOnlyByBlocking() {
        Position position = position("k7/8/8/8/8/8/6PP/4r2K[BP] w");
        assertMoves("B@f1 B@g1", position.legalMoves());
        assertIllegal(position, "B@e4", IllegalReason.LEAVES_KING_IN_CHECK);
        assertIllegal(position, "P@f1", IllegalReason.PAWN_DROP_ON_BACK_RANK);
        assertIllegal(position, "N@f1", IllegalReason.NOT_IN_POCKET);
        assertIllegal(position, "B@e1", IllegalReason.DROP_ON_OCCUPIED_SQUARE);
    }

    @Test
    void aDropIsNoCaptureOrCastlingAndGivesNoRight() {
        Position position = position("4k3/8/8/8/8/8/8/4K3[R] w - - 5 9");
        assertFalse(position.isCastling(Move.parse("R@h1")) || position.isCapture(Move.parse("R@h1")));
        assertAfter(position, "R@h1", "4k3/8/8/8/8/8/8/4K2R[] b - - 6 9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[pNQ]", "/NpQ"})
    void bothDialectsOfThePocketsAreRead(String pockets) {
        assertEquals(
                "4k3/8/8/8/8/8/8/4K3[QNp] w - - 0 1",
                position("4k3/8/8/8/8/8/8/4K3" + pockets + " w").toFen());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/", "[]", "[-]"})
    void emptyPocketsHaveSeveralSpellings(String pockets) {
        assertEquals(
                "4k3/8/8/8/8/8/8/4K3[] w - - 0 1",
                position("4k3/8/8/8/8/8/8/4K3" + pockets + " w").toFen());
    }

    @ParameterizedTest
    @ValueSource(strings = {"4k3/8/8/8/8/8/8/Q3K3[N] w", "4k3/8/8/8/8/8/8/Q3K3[n] w", "4k3/8/8/8/8/8/8/Q~3K3 w"})
    void pocketsAndPromotedPiecesTellPositionsApart(String fen) {
        Position plain = position("4k3/8/8/8/8/8/8/Q3K3 w");
        assertFalse(plain.isSamePosition(position(fen)));
        assertNotEquals(plain, position(fen));
        assertNotEquals(plain.hash64(), position(fen).hash64());
        assertNotEquals(plain.repetitionKey(), position(fen).repetitionKey());
    }

    @Test
    void aSetupEditsPocketsAndPromotedPieces() {
        Setup setup = Fen.parse("4k3/8/8/8/8/8/8/Q3K3 w")
                .withVariant(Variant.CRAZYHOUSE)
                .withPocket(Color.BLACK, List.of(PieceType.ROOK))
                .withPocket(Color.BLACK, List.of(PieceType.PAWN, PieceType.BISHOP))
                .withPromoted(SquareSet.of(Square.A1));
        assertEquals("crazyhouse:4k3/8/8/8/8/8/8/Q~3K3[bp] w - - 0 1", setup.toString());
        assertEquals(
                SquareSet.empty(), setup.withPiece(Square.A1, Piece.WHITE_ROOK).promoted());
        assertEquals(SquareSet.empty(), setup.withoutPiece(Square.A1).promoted());
        assertThrows(IllegalArgumentException.class, () -> setup.withPromoted(SquareSet.of(Square.E1)));
        assertThrows(IllegalArgumentException.class, () -> setup.withPocket(Color.WHITE, List.of(PieceType.KING)));
        assertThrows(IllegalStateException.class, () -> Setup.initial().withPocket(Color.WHITE, List.of()));
    }

    @Test
    void theBoardAndThePocketsHoldAtMost64Pieces() {
        String kings = "4k3/8/8/8/8/8/8/4K3[";
        Position full = position(kings + "Q".repeat(62) + "] w");
        assertEquals(full, Position.fromBytes(full.toBytes()));
        assertThrows(NotationException.class, () -> position(kings + "Q".repeat(63) + "] w"));
        assertThrows(
                InvalidPositionException.class,
                () -> Position.of(full.toSetup().withPiece(Square.A2, Piece.WHITE_PAWN)));
        assertThrows(
                IllegalArgumentException.class, () -> full.toSetup().withPocket(Color.BLACK, List.of(PieceType.PAWN)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4k3/8/8/8/8/8/8/4K3[K] w | one of PNBRQ or pnbrq",
                "4k3/8/8/8/8/8/8/4K3[N w | expected ] after the pockets",
                "4k3/8/8/8/8/8/8/4K3[ w | expected ] after the pockets",
                "4k3/8/8/8/8/8/P~7/4K3 w | can be marked as promoted",
                "4k3/8/8/8/8/8/~8/4K3 w | can be marked as promoted",
            })
    void badTextIsRefusedWithItsCause(String fen, String cause) {
        String message =
                assertThrows(NotationException.class, () -> position(fen)).getMessage();
        assertTrue(message.endsWith(cause), message);
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/4K3 w, false, false",
    })
    void insufficientMaterialIsJudgedForEachSide(String fen, boolean white, boolean black) {
        assertEquals(white, position(fen).hasInsufficientMaterial(Color.WHITE));
        assertEquals(black, position(fen).hasInsufficientMaterial(Color.BLACK));
        assertEquals(white && black, position(fen).isInsufficientMaterial());
    }
}
