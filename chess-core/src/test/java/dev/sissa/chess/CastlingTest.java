package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastlingTest {
    private static final Position OPEN = Position.fromFen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 3 9");

    @Test
    void movesKingAndRookAndEndsBothRights() {
        assertAfter(OPEN, "e1g1", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 4 9");
        assertAfter(OPEN, "e1c1 e8g8", "r4rk1/8/8/8/8/8/8/2KR3R w - - 5 10");
        assertAfter(OPEN, "e1g1 e8c8", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 5 10");
    }

    @ParameterizedTest
    @CsvSource({"e1e2, kq", "a1a2, Kkq", "h1g1, Qkq", "a1a8, Kk", "h1h2 a8a7 h2h1, Qk"})
    void aRightEndsWhenItsKingOrRookMovesOrIsCaptured(String moves, String rights) {
        assertEquals(rights, play(OPEN, moves).toFen().split(" ", -1)[2]);
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/R3K2R w Q,    e1g1, NO_CASTLING_RIGHT",
        "4k3/8/8/8/8/8/8/R3K2R w K,    e1a1, NO_CASTLING_RIGHT",
        "4k3/8/8/8/8/8/8/4K3 w -,      e1c1, NO_CASTLING_RIGHT",
        "4k3/8/8/8/8/8/8/RN2K2R w KQ,  e1c1, CASTLING_PATH_BLOCKED",
        "4k3/8/8/8/8/8/8/R3K1nR w KQ,  e1g1, CASTLING_PATH_BLOCKED",
        "1k2r3/8/8/8/8/8/8/R3K2R w KQ,  e1g1, CASTLING_OUT_OF_CHECK",
        "1k3r2/8/8/8/8/8/8/R3K2R w KQ,  e1g1, CASTLING_THROUGH_CHECK",
        "1k6/8/8/8/8/8/4p3/R3K2R w KQ,  e1c1, CASTLING_THROUGH_CHECK",
        "1k4r1/8/8/8/8/8/8/R3K2R w KQ,  e1g1, CASTLING_INTO_CHECK",
        "8/8/8/8/8/8/1k6/R3K3 w Q,     e1c1, CASTLING_INTO_CHECK",
        "4k3/8/8/8/8/8/8/R3K2R w KQ,   e1h1, CASTLING_MISSPELLED",
        "4k3/8/8/8/8/8/8/R3K2R w KQ,   e1b1, CANNOT_MOVE_THAT_WAY",
        "4k3/8/8/8/8/8/4K3/R6R w -,    e2g2, CANNOT_MOVE_THAT_WAY",
        "4k3/8/8/8/8/8/8/R2K3R w -,    d1g1, CANNOT_MOVE_THAT_WAY",
    })
    void eachConditionHasItsReason(String fen, String move, IllegalReason reason) {
        assertIllegal(Position.fromFen(fen), move, reason);
    }

    @Test
    void theRookMayBeAttackedAndMayCrossAnAttackedSquare() {
        Position position = Position.fromFen("1r2k2r/8/8/8/8/8/8/R3K2R w KQ");
        assertMovesFrom(position, Square.E1, "e1c1 e1d1 e1d2 e1e2 e1f1 e1f2 e1g1");
    }

    @Test
    void thePositionTellsCastlingFromOtherMoves() {
        assertEquals(Optional.of(CastlingSide.KINGSIDE), OPEN.castlingSide(Move.parse("e1g1")));
        assertEquals(Optional.of(CastlingSide.QUEENSIDE), OPEN.castlingSide(Move.parse("e1c1")));
        assertEquals(Optional.empty(), OPEN.castlingSide(Move.parse("e1f1")));
        assertFalse(Position.fromFen("k7/8/8/8/8/8/8/K3R3 w").isCastling(Move.parse("e1g1")));
    }

    @Test
    void thePositionNamesItsRights() {
        Position position = Position.fromFen("r3k2r/8/8/8/8/8/8/R3K2R b Kq");
        assertEquals(SquareSet.of(Square.H1, Square.A8), position.castlingRooks());
        assertEquals(Optional.of(Square.H1), position.castlingRook(Color.WHITE, CastlingSide.KINGSIDE));
        assertEquals(Optional.empty(), position.castlingRook(Color.WHITE, CastlingSide.QUEENSIDE));
        assertEquals(Optional.of(Move.parse("e8c8")), position.castlingMove(CastlingSide.QUEENSIDE));
        assertEquals(Optional.empty(), position.castlingMove(CastlingSide.KINGSIDE));
    }
}
