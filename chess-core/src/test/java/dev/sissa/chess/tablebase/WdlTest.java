package dev.sissa.chess.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Color;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WdlTest {
    @ParameterizedTest
    @CsvSource({"WIN, 1-0, 0-1", "LOSS, 0-1, 1-0", "CURSED_WIN, 1/2-1/2, 1/2-1/2", "DRAW, 1/2-1/2, 1/2-1/2"})
    void givesTheResultOfAGame(Wdl wdl, String ifWhiteMoves, String ifBlackMoves) {
        assertEquals(ifWhiteMoves, wdl.toResult(Color.WHITE));
        assertEquals(ifBlackMoves, wdl.toResult(Color.BLACK));
    }
}
