package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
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
    @ValueSource(strings = {"a1h8", "h8a1", "a7a8q", "a7a8r", "h2h1b", "h2h1n"})
    void printsAsItIsRead(String uci) {
        assertEquals(uci, Move.parse(uci).toString());
    }

    @ParameterizedTest
    @CsvSource({"'', 0", "0000, 0", "e2, 2", "e2-e4, 2", "e2e0, 3", "e7e8k, 4", "e7e8qq, 5", "e2e4 e7e5, 5"})
    void badTextIsRefusedWhereItGoesWrong(String text, int index) {
        assertEquals(
                index,
                assertThrows(NotationException.class, () -> Move.parse(text)).index());
    }

    @ParameterizedTest
    @EnumSource(names = {"PAWN", "KING"})
    void noPawnBecomesAPawnOrAKing(PieceType type) {
        assertThrows(IllegalArgumentException.class, () -> Move.of(Square.E7, Square.E8, type));
    }
}
