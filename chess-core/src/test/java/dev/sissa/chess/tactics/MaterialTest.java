package dev.sissa.chess.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialTest {
    @Test
    void isCountedFromThePositionAlone() {
        Material material = Material.of(Position.fromFen("r3k3/pp6/8/8/8/8/8/QQ2K1N1 w"));
        assertEquals("KQQNvKRPP", material.toString());
        assertEquals(2, material.count(Piece.WHITE_QUEEN));
        assertEquals(14, material.balance(Color.WHITE));
        assertEquals(-14, material.balance(Color.BLACK));
        assertEquals("[QUEEN, QUEEN, KNIGHT]", material.surplus(Color.WHITE).toString());
        assertEquals("[ROOK, PAWN, PAWN]", material.surplus(Color.BLACK).toString());
        assertEquals(Material.parse("KRPPvKQQN"), material.mirrored());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crazyhouse:4k3/8/8/8/8/8/8/Q~3K3[NPPr] w | KQNPPvKR | 9
            horde:4k3/8/8/8/8/8/PP6/P7 w             | PPPvK    | 3
            antichess:8/8/8/8/8/8/8/KK6 b            | KKv      | 0
            """)
    void worksInEveryVariant(String position, String text, int balance) {
        Material material = Material.of(Position.valueOf(position));
        assertEquals(text, material.toString());
        assertEquals(material, Material.parse(text));
        assertEquals(balance, material.balance(Color.WHITE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"krpvkr", " KRP v KR\n", "KRP vs KR", "PRKVRK", "\uFEFFK R P\u00A0v K R"})
    void isReadAsPeopleTypeIt(String text) {
        assertEquals("KRPvKR", Material.parse(text).toString());
    }

    @ParameterizedTest
    @CsvSource({"KRPKR, 5, a v between", "'', 0, a v between", "KRvKvK, 4, a piece", "K2RvK, 1, a piece"})
    void aFaultIsNamed(String text, int index, String words) {
        NotationException error = assertThrows(NotationException.class, () -> Material.parse(text));
        assertEquals(index, error.index());
        assertTrue(error.problem().contains(words), error::problem);
    }

    @Test
    void aCountNeverRunsOverIntoAnother() {
        assertEquals(255, Material.parse("P".repeat(255) + "vK").balance(Color.WHITE));
        assertThrows(NotationException.class, () -> Material.parse("P".repeat(256) + "vK"));
    }
}
