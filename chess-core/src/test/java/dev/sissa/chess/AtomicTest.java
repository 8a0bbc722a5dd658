package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static dev.sissa.chess.testing.MoveAssertions.assertUnplayable;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtomicTest {
    private static Position position(String fen) {
        return Position.fromFen(Variant.ATOMIC, fen);
    }

    @Test
    void aCaptureExplodesAllAroundItButPawns() {
        assertAfter(position("k7/8/3rp3/4nB2/8/8/8/K3R3 w"), "e1e5", "k7/8/4p3/8/8/8/8/K7 b - - 0 1");
    }

    @Test
    void enPassantExplodesAroundTheSquareThatThePawnMovesTo() {
        assertAfter(position("k7/2n5/8/3pP3/3b4/8/8/7K w - d6"), "e5d6", "k7/8/8/8/3b4/8/8/7K b - - 0 1");
    }

    @Test
    void explodingTheOtherKingWinsEvenFromCheck() {
        Position end = play(position("r3k3/3p4/8/8/8/8/8/3RK2r w q"), "d1d7");
        assertEquals("r7/8/8/8/8/8/8/4K2r b - - 0 1", end.toFen());
        assertEquals(Optional.of(Color.WHITE), end.winner());
        assertIllegal(end, "h1e1", IllegalReason.VARIANT_ENDED);
        assertEquals(end, position(end.toFen()));
        assertThrows(IllegalStateException.class, () -> end.king(Color.BLACK));
    }

    @Test
    void noMoveExplodesTheMoversKing() {
        Position position = position("7k/8/8/8/8/8/R2p4/3K4 w");
        assertIllegal(position, "d1d2", IllegalReason.KING_CANNOT_CAPTURE);
        assertIllegal(position, "a2d2", IllegalReason.EXPLODES_OWN_KING);
    }

    @Test
    void castlingIsJudgedWithTheRookOnItsNewSquare() {
        assertFalse(position("7k/8/8/8/8/8/8/rR2K3 w B").isLegal(Move.parse("e1b1")));
        assertMovesFrom(position("k5r1/8/8/8/8/8/3PPPP1/3QK2R w K"), Square.E1, "e1f1 e1g1");
        assertMovesFrom(position("k7/8/8/8/8/8/4PPP1/4QKR1 w G"), Square.F1, "f1g1");
    }

    @Test
    void touchingKingsAreNeverInCheck() {
        Position position = position("8/8/8/3k4/r2K4/8/8/8 w");
        assertFalse(position.isCheck());
        assertMovesFrom(position, Square.D4, "d4c3 d4c4 d4c5 d4d3 d4e3 d4e4 d4e5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "8/8/8/8/8/8/8/R7 w | Black has no king",
                "4k3/8/8/8/8/8/8/R7 b | White has no king",
            })
    void aPositionThatTheVariantCannotHaveIsRefused(String fen, String cause) {
        assertUnplayable(() -> position(fen), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "k7/8/8/8/8/8/8/2R1K3 w, true, true",
        "k7/8/8/8/8/8/8/1NN1K3 w, true, true",
        "k7/8/8/8/8/8/8/1NB1K3 w, false, true",
        "k7/8/8/8/8/8/8/2Q1K3 w, false, true",
        "kn6/8/8/8/8/8/8/1N2K3 w, false, false",
        "kb6/8/8/8/8/8/8/1B2K3 w, true, true",
        "kb6/8/8/8/8/8/8/2B1K3 w, false, false",
    })
    void insufficientMaterialIsJudgedForEachSide(String fen, boolean white, boolean black) {
        assertEquals(white, position(fen).hasInsufficientMaterial(Color.WHITE));
        assertEquals(black, position(fen).hasInsufficientMaterial(Color.BLACK));
        assertEquals(white && black, position(fen).isInsufficientMaterial());
    }

    @Test
    void aCheckOfTheWaitingSideIsUnreachableButPlayable() {
        Position position = position("R3k3/8/8/8/8/8/8/4K3 w");
        assertEquals(
                SetupProblem.Kind.IMPOSSIBLE_CHECK,
                position.toSetup().problems().get(0).kind());
        assertEquals(Optional.of(Color.WHITE), play(position, "a8e8").winner());
    }

    @ParameterizedTest
    @CsvSource({
        "rnbq3r/1pppp1pp/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQkq - 0 3, rnbq3r/1pppp1pp/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQ - 0 3",
        "r3k2r/8/8/8/8/8/8/R7 w KQkq - 0 9, r3k2r/8/8/8/8/8/8/R7 w kq - 0 9",
        "1r2k3/8/8/8/8/8/8/1R6 w Bb - 0 9, 1r2k3/8/8/8/8/8/8/1R6 w b - 0 9"
    })
    void theRightsOfAnExplodedKingAreDropped(String fromLichess, String expected) {
        assertEquals(expected, position(fromLichess).toFen());
        assertEquals(List.of(), Fen.parse(Variant.ATOMIC, fromLichess).problems());
    }
}
