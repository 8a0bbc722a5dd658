package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SquareTest {
    @ParameterizedTest
    @CsvSource({"A1, 0, 0, 0, false, A8", "H1, 7, 0, 7, true, H8", "E4, 4, 3, 28, true, E5", "H8, 7, 7, 63, false, H1"})
    void hasCoordinatesAndAName(Square square, int file, int rank, int index, boolean light, Square mirrored) {
        assertEquals(List.of(file, rank, index), List.of(square.file(), square.rank(), square.index()));
        assertEquals(square, Square.of(file, rank));
        assertEquals(square, Square.ofIndex(index));
        assertEquals(square, Square.parse(square.name()));
        assertEquals(square.name().toLowerCase(Locale.ROOT), square.toString());
        assertEquals(light, square.isLight());
        assertEquals(mirrored, square.mirrored());
    }

    @Test
    void nothingLiesOffTheBoard() {
        assertThrows(IllegalArgumentException.class, () -> Square.of(8, 0));
        assertThrows(IllegalArgumentException.class, () -> Square.of(0, -1));
        assertThrows(IllegalArgumentException.class, () -> Square.ofIndex(64));
        assertThrows(IllegalArgumentException.class, () -> Square.ofIndex(-1));
        assertThrows(NotationException.class, () -> Square.parse("a10"));
    }

    @Test
    void distanceCountsAKingsMoves() {
        assertEquals(0, Square.E4.distance(Square.E4));
        assertEquals(2, Square.G1.distance(Square.F3));
        assertEquals(7, Square.H1.distance(Square.A3));
    }

    @Test
    void anOffsetDoesNotWrapAroundTheBoard() {
        assertEquals(Optional.of(Square.F3), Square.G1.offset(-1, 2));
        assertEquals(Optional.empty(), Square.H4.offset(1, 0));
        assertEquals(Optional.empty(), Square.A1.offset(0, -1));
        assertEquals(Optional.empty(), Square.H8.offset(Integer.MAX_VALUE, Integer.MIN_VALUE));
    }
}
