package dev.sissa.chess;

import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialTest {
    @ParameterizedTest
    @CsvSource({
        // White's pieces on the first rank, Black's on the eighth; whether each side lacks the material to mate.
        "K7,    k7,    true,  true",
        "KN6,   k7,    true,  true",
        "KB6,   k7,    true,  true",
        "KB1B4, k1b5,  true,  true",
        "K1B5,  kb6,   true,  true",
        "KB6,   kb6,   false, false",
        "KBB5,  k7,    false, true",
        "KNN5,  k7,    false, true",
        "KNB5,  k7,    false, true",
        "KN6,   kn6,   false, false",
        "KN6,   kb6,   false, false",
        "KN6,   kr6,   false, false",
        "KN6,   kqq5,  true,  false",
        "KB6,   kr6,   true,  false",
        "KB6,   kq6,   true,  false",
        "KR6,   k7,    false, true",
        "K1Q5,  k7,    false, true",
    })
    void isJudgedForEachSideAndForBoth(String white, String black, boolean whiteLacks, boolean blackLacks) {
        for (String side : List.of(" w", " b")) {
            Position position = Position.fromFen(black + "/8/8/8/8/8/8/" + white + side);
            assertEquals(whiteLacks, position.hasInsufficientMaterial(Color.WHITE));
            assertEquals(blackLacks, position.hasInsufficientMaterial(Color.BLACK));
            assertEquals(whiteLacks && blackLacks, position.isInsufficientMaterial());
        }
    }

    @Test
    void aPawnIsEnoughForItsOwnerAndForALoneMinorPiece() {
        Position position = Position.fromFen("6k1/6b1/8/8/8/8/P7/6K1 w");
        assertFalse(position.hasInsufficientMaterial(Color.WHITE));
        assertFalse(position.hasInsufficientMaterial(Color.BLACK));
        assertFalse(Position.fromFen("6k1/6n1/8/8/8/8/P7/6K1 w").hasInsufficientMaterial(Color.BLACK));
    }

    @Test
    void knightAgainstKnightCanEndInMate() {
        Position position = Position.fromFen("kn6/8/1K6/3N4/8/8/8/8 w");
        assertFalse(position.isInsufficientMaterial());
        assertTrue(play(position, "d5c7").isCheckmate());
    }
}
