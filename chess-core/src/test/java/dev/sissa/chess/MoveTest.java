package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTest {
    @Test
    void isItsPartsAndIsShared() {
        Move move = Move.of(Square.E7, Square.D8, PieceType.KNIGHT);
        assertEquals(Square.E7, move.from());
        assertEquals(Square.D8, move.to());
        assertEquals(Optional.of(PieceType.KNIGHT), move.promotion());
        assertSame(move, Move.parse(" E7D8N\n"));
        assertNotEquals(move, Move.of(Square.E7, Square.D8));
        assertNotEquals(move.hashCode(), Move.of(Square.E7, Square.D8).hashCode());
        assertEquals(Optional.empty(), Move.of(Square.E7, Square.D8).promotion());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a1h8", "h8a1", "a7a8q", "a7a8r", "h2h1b", "h2h1n", "a7a8k", "P@a2", "Q@h8"})
    void printsAsItIsRead(String uci) {
        assertEquals(uci, Move.parse(uci).toString());
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0",
        "0000, 0",
        "e2, 2",
        "e2-e4, 2",
        "e2e0, 3",
        "e7e8p, 4",
        "K@e4, 0",
        "N@e9, 3",
        "@e4x, 3",
        "e7e8qq, 5",
        "e2e4 e7e5, 5"
    })
    void badTextIsRefusedWhereItGoesWrong(String text, int index) {
        assertEquals(
                index,
                assertThrows(NotationException.class, () -> Move.parse(text)).index());
    }

    @Test
    void noPawnBecomesAPawnAndNoKingIsDropped() {
        assertThrows(IllegalArgumentException.class, () -> Move.of(Square.E7, Square.E8, PieceType.PAWN));
        assertThrows(IllegalArgumentException.class, () -> Move.drop(PieceType.KING, Square.E4));
    }

    @Test
    void aDropHasAPieceAndOneSquare() {
        Move drop = Move.parse("n@F3");
        assertEquals(Move.drop(PieceType.KNIGHT, Square.F3), drop);
        assertEquals(Square.F3, drop.from());
        assertEquals(Optional.of(PieceType.KNIGHT), drop.droppedPiece());
        assertEquals(Optional.empty(), drop.promotion());
        assertEquals(Move.parse("P@d5"), Move.parse("@d5"));
        assertEquals(Optional.empty(), Move.parse("e2e2q").droppedPiece());
    }
}
