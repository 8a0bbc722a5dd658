package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.converter.ConvertWith;
import org.junit.jupiter.params.provider.CsvSource;

class SanWritingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4r2k/8/8/8/8/8/4N3/1N2K3 w    | b1c3  | Nc3     | Nb1-c3
            7k/8/8/8/8/8/4N3/1N2K3 w      | b1c3  | Nbc3    | Nb1-c3
            4k3/8/8/8/8/8/4K3/R6R w       | a1d1  | Rad1    | Ra1-d1
            4k3/8/8/R7/8/8/4K3/R7 w       | a1a3  | R1a3    | Ra1-a3
            6k1/8/8/8/8/Q7/7K/Q1Q5 w      | a1b2  | Qa1b2   | Qa1-b2
            6k1/8/8/3p4/2P5/8/8/6K1 w     | c4d5  | cxd5    | c4xd5
            6k1/8/8/3p4/2P5/8/8/6K1 b     | d5d4  | d4      | d5-d4
            6k1/8/8/3pP3/8/8/8/6K1 w - d6 | e5d6  | exd6    | e5xd6
            r6k/1P6/8/8/8/8/8/1K6 w       | b7a8q | bxa8=Q+ | b7xa8=Q+
            r5k1/5ppp/8/8/8/8/8/R3K3 w    | a1a8  | Rxa8#   | Ra1xa8#
            5k2/8/8/8/8/8/8/R3K2R w KQ    | e1g1  | O-O+    | O-O+
            5k2/8/8/8/8/8/8/RK6 w A       | b1a1  | O-O-O   | O-O-O
            """)
    void writesWhatTheStandardSays(String fen, @ConvertWith(ToMove.class) Move move, String san, String longForm) {
        Position position = Position.fromFen(fen);
        assertEquals(san, San.format(position, move));
        assertEquals(longForm, Algebraic.standard().withLongForm(true).format(position, move));
    }

    @Test
    void refusesAnIllegalMove() {
        assertThrows(IllegalMoveException.class, () -> San.format(Position.initial(), Move.parse("e3e4")));
    }
}
