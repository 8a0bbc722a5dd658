package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertAfter;
import static dev.sissa.chess.testing.MoveAssertions.assertUnplayable;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThreeCheckTest {
    private static Position position(String fen) {
        return Position.fromFen(Variant.THREE_CHECK, fen);
    }

    @Test
    void theThirdCheckWinsAndADoubleCheckCountsOnce() {
        Position position = position("4k3/8/8/8/4N3/8/8/K3R3 w - - 2+3 0 1");
        assertAfter(position, "e4f6", "4k3/8/5N2/8/8/8/8/K3R3 b - - 1+3 1 1");
        Position end = play(position, "e4f6 e8f7 e1e7");
        assertEquals(Optional.of(Color.WHITE), end.winner());
        assertTrue(end.isCheck() && !end.isCheckmate() && end.legalMoves().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1+2 0 1", "0 1 +2+1", "1+2", "+2+1"})
    void bothDialectsOfTheCountsAreRead(String fields) {
        Position position = position("4k3/8/8/8/8/8/8/R3K3 w - - " + fields);
        assertEquals("4k3/8/8/8/8/8/8/R3K3 w - - 1+2 0 1", position.toFen());
        assertEquals(OptionalInt.of(2), position.remainingChecks(Color.BLACK));
    }

    @Test
    void theCountsTellPositionsApart() {
        Position start = Position.initial(Variant.THREE_CHECK);
        Position other = Position.of(start.toSetup().withRemainingChecks(Color.BLACK, 2));
        assertFalse(start.isSamePosition(other));
        assertNotEquals(start.hash64(), other.hash64());
        assertThrows(IllegalArgumentException.class, () -> start.toSetup().withRemainingChecks(Color.BLACK, 4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1 | from 0 to 3",
                "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+10 | from 0 to 3",
                "4k3/8/8/8/8/8/8/4K3 w - - 3+ 0 1 | from 0 to 3",
                "4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1 +0+0 | unexpected text after the FEN move number",
            })
    void badTextIsRefusedWithItsCause(String fen, String cause) {
        String message =
                assertThrows(NotationException.class, () -> position(fen)).getMessage();
        assertTrue(message.endsWith(cause), message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4k3/8/8/8/8/8/8/4K3 w - - 0+0 | both sides have given their third check",
            })
    void aPositionThatTheVariantCannotHaveIsRefused(String fen, String cause) {
        assertUnplayable(() -> position(fen), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "k7/8/8/8/8/8/8/6NK w, false, true",
        "k7/8/8/8/8/8/8/7K w, true, true",
    })
    void insufficientMaterialIsJudgedForEachSide(String fen, boolean white, boolean black) {
        assertEquals(white, position(fen).hasInsufficientMaterial(Color.WHITE));
        assertEquals(black, position(fen).hasInsufficientMaterial(Color.BLACK));
        assertEquals(white && black, position(fen).isInsufficientMaterial());
    }
}
