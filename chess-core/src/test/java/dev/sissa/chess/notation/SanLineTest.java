package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SanLineTest {
    private static final Position START = Position.initial();

    private static String rewritten(Position position, String line) {
        return San.formatLine(position, San.parseLine(position, line));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "e4 a6 e5 d5 exd6",
                "1.e4 1...a6 2.e5 2…d5 3.exd6 e.p. 1-0",
                " 1 e4, a6\r\n2 e5 !? 2. ... d5\u00A03. ed6 ep ½–½ ",
                "1. e4 a6 2. e5 d5 3. exd6 1/2-1/2",
                "1. e4 a6 2. e5 d5 3. exd6 0-1\n",
                "1. e4 a6 2. e5 d5 3. exd6 *"
            })
    void numbersAndAFinalResultAreOptional(String line) {
        assertEquals("1. e4 a6 2. e5 d5 3. exd6", rewritten(START, line));
        assertEquals(Positions.play(START, "e2e4 a7a6 e4e5 d7d5 e5d6"), San.play(START, line));
    }

    @Test
    void blackMayStartAndCastleWithZeros() {
        Position position = Position.fromFen("r3k3/8/8/8/8/8/8/4K2R b Kq - 0 12");
        assertEquals("12... O-O-O 13. O-O Kb8", rewritten(position, "12...0-0-0 13.0-0 Kb8"));
    }

    @Test
    void aLineMayBeEmpty() {
        assertEquals(List.of(), San.parseLine(START, " "));
        assertEquals("", San.formatLine(START, List.of()));
    }

    @Test
    void errorsPointIntoTheLine() {
        assertEquals(
                12,
                assertThrows(NotationException.class, () -> San.play(START, "1. e4 e5 2. Sf3"))
                        .index());
        assertEquals(
                3,
                assertThrows(NotationException.class, () -> San.play(START, "e4 1-0 e5"))
                        .index());
        assertEquals(
                "Ke3",
                assertThrows(IllegalMoveException.class, () -> San.play(START, "e4 e5 Ke3 d5"))
                        .text());
    }

    @Test
    void aLongLineNeedsNoDeepStack() {
        String line = "Nf3 Nf6 Ng1 Ng8 ".repeat(5_000) + "1. ".repeat(20_000);
        assertEquals(10_001, San.play(START, line).moveNumber());
    }
}
