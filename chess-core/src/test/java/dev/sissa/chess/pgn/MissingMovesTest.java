package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A score that has lost moves is not taken for another game. */
class MissingMovesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 2. Nf3 Nc6 4. Nc3 Nf6 5. d3 d6 1-0          | 4.   | 8
            1.e4 e5 2.Nf3 {a} 3...Nc6 4.Nc3 *                    | 3... | 5
            1 e4 e5 3 Nf3 *                                      | 3    | 3
            1. e4 e5 Nf3 Nc6 4. Nc3 *                            | 4.   | 5
            1. e4 e5 2. 3. Nf3 *                                 | 3.   | 3
            1. e4 e5 (1... c5 2. Nf3) 130. Nf3 *                 | 130. | 3
            1. e4 e5 99999999999999999999. Nf3 *                 | 99999999999999999999. | 3
            1. e4 e5 2. Nf3 Nc6 4. 1-0                           | 4.   | 4
            1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3 5. O-O *        | 5.   | 8
            1. e4 e5 2. Nf3 Nc6 2. Bb5 a6 5. Ba4 *               | 5.   | 7
            """)
    void aJumpInTheMainLineIsAnErrorThatSalvageTurnsIntoAWarning(String text, String number, int plies) {
        PgnException error = Reading.error(text);
        assertEquals(List.of(PgnProblem.MISSING_MOVES, number), List.of(error.kind(), error.token()));
        assertTrue(error.getMessage().contains("moves are missing"), error::getMessage);

        PgnGame salvaged = PgnGame.parse(text, Reading.SALVAGE);
        assertEquals(plies, salvaged.moves().size());
        assertEquals("MISSING_MOVES " + number, Reading.warnings(salvaged));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e4 e5 Nf3 Nc6 *                                  | ''
            17. e4 e5 18. Nf3 *                              | ''
            [Round "1"] 1. 17. e4 e5 18. Nf3 *               | ''
            e4 e5 9. Nf3 Nc6 10. Bb5 *                       | ''
            1. e4 e5 Nf3 Nc6 3. Bb5 *                        | ''
            1. e4 1. ... e5 2. Nf3 3. *                      | ''
            1. e4 e5 (7... c5 8. Nf3) 2. Nf3 *               | ''
            1. e4 e5 2. Nf3 Nc6 2. Bb5 a6 3. Ba4 *           | ''
            1. e4 e5 2. Nf3 Nc6 2. Bb5 a6 4. Ba4 *           | WRONG_MOVE_NUMBER 4.
            1. e4 2. c5 3. Nf3 4. Nc6 *                      | WRONG_MOVE_NUMBER c5
            1. e4 e5 (1... c5 3. Nf3) 2. Nf3 *               | MISSING_MOVES 3.
            [PlyCount "4"] 1. e4 e5 *                        | WRONG_PLY_COUNT 4
            [PlyCount "02"] 1. e4 (1. d4) e5 *               | ''
            [PlyCount "?"] 1. e4 e5 *                        | ''
            1. e4 f5 2. Qh5# *                               | FALSE_MATE Qh5#
            1. e4 (1. d2-d4#!) *                             | FALSE_MATE d2-d4#!
            1. f3 e5 2. g4 Qh4# 0-1                          | ''
            [Variant "Atomic"] 1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0 | ''
            """)
    void otherDoubtsAreAtMostWarnings(String text, String warnings) {
        assertEquals(warnings, Reading.warnings(PgnGame.parse(text)));
    }

    @Property(seed = "29", tries = 300)
    void deletingAFullMoveFromTheMiddleIsNeverReadInSilence(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> sans = RandomScores.sans(random, 6 + random.nextInt(60));
        int fullMoves = (sans.size() + 1) / 2;
        if (fullMoves >= 3) {
            int deleted = 1 + random.nextInt(fullMoves - 2);
            String text = RandomScores.movetext(sans.size(), ply -> ply / 2 == deleted ? "" : sans.get(ply));
            assertEquals(PgnProblem.MISSING_MOVES, Reading.error(text).kind());
            assertEquals(deleted + 2 + ".", Reading.error(text).token());
            assertTrue(Reading.warnings(PgnGame.parse(text, Reading.SALVAGE)).startsWith("MISSING_MOVES"));
        }
    }
}
