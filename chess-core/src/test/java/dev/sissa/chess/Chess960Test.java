package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMovesFrom;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Chess960Test {
    @ParameterizedTest
    @CsvSource({"0, BBQNNRKR", "1, BQNBNRKR", "96, BBQNRNKR", "518, RNBQKBNR", "534, RNBKQBNR", "959, RKRNNQBB"})
    void startsHaveTheirStandardNumbers(int number, String homeRank) {
        assertEquals(
                homeRank.toLowerCase(Locale.ROOT) + "/pppppppp/8/8/8/8/PPPPPPPP/" + homeRank + " w KQkq - 0 1",
                Position.chess960(number).toXFen());
    }

    @Test
    void allStartsDifferAndKeepTheRules() {
        Set<Position> starts =
                IntStream.range(0, 960).mapToObj(Position::chess960).collect(Collectors.toSet());
        assertEquals(960, starts.size());
        for (Position start : starts) {
            assertEquals(
                    1,
                    start.pieces(Piece.WHITE_BISHOP).stream()
                            .filter(Square::isLight)
                            .count());
            assertTrue(start.castlingMove(CastlingSide.KINGSIDE).isPresent());
            assertTrue(start.castlingMove(CastlingSide.QUEENSIDE).isPresent());
        }
        assertEquals(Position.initial(), Position.chess960(518));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 960})
    void otherNumbersAreRefused(int number) {
        assertEquals(
                "Chess960 positions are numbered from 0 to 959, not " + number,
                assertThrows(IllegalArgumentException.class, () -> Position.chess960(number))
                        .getMessage());
    }

    @ParameterizedTest
    @CsvSource({
        "5KR1 w G, f1g1, 5RK1", // they swap
        "6KR w H,  g1h1, 5RK1", // the king stays
        "3RK3 w D, e1d1, 2KR4", // the rook stays
        "RK6 w A,  b1a1, 2KR4", // the king goes right to castle left
        "1KR5 w C, b1c1, 5RK1",
        "4K1R1 w G, e1g1, 5RK1",
    })
    void castlingEndsOnTheUsualSquares(String before, String move, String after) {
        Position position = Position.fromFen("4k3/8/8/8/8/8/8/" + before);
        assertTrue(position.isCastling(Move.parse(move)));
        assertFalse(position.isCapture(Move.parse(move)));
        assertAfter(position, move, "4k3/8/8/8/8/8/8/" + after + " b - - 1 1");
    }

    @ParameterizedTest
    @CsvSource({
        "3R1RK1 w F, g1f1, CASTLING_PATH_BLOCKED",
        "RK1N4 w A,  b1a1, CASTLING_PATH_BLOCKED",
        "qRK5 w B,   c1b1, CASTLING_INTO_CHECK",
        "rR2K3 w B,  e1b1, CASTLING_INTO_CHECK",
        "3K1R1R w F, d1h1, NO_CASTLING_RIGHT",
        "3K3R w H,   d1g1, CASTLING_MISSPELLED",
    })
    void pathsMustBeClearAndTheRookMayHaveBeenAShield(String rank, String move, IllegalReason reason) {
        assertIllegal(Position.fromFen("4k3/8/8/8/8/8/8/" + rank), move, reason);
    }

    @Test
    void aStepOntoTheCastlingSquareIsNoCastling() {
        assertAfter(Position.fromFen("4k3/8/8/8/8/8/8/5K1R w H"), "f1g1", "4k3/8/8/8/8/8/8/6KR b - - 1 1");
    }

    @Test
    void aKingThatIsWalledInMayStillCastle() {
        assertMovesFrom(Position.fromFen("4k3/8/8/8/8/8/4PPP1/4BKR1 w G"), Square.F1, "f1g1");
    }

    @Test
    void onlyAnUnusualCastlingRightMakesAPositionChess960() {
        assertTrue(Position.chess960(0).isChess960());
        assertTrue(Position.fromFen("4k3/8/8/8/8/8/8/R4K2 w A").isChess960());
        assertFalse(Position.chess960(518).isChess960());
        assertFalse(Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w A").isChess960());
        assertFalse(Position.fromFen("4k3/8/8/8/8/8/8/R4K2 w -").isChess960());
    }
}
