package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PGN is read with two spellings of a capture that the SAN parser refuses. */
class LooseCapturesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 2. Nxf3 Nc6 1-0            | 1. e4 e5 2. Nf3 Nc6 1-0          | FALSE_CAPTURE Nxf3
            1. e2xe4 (1. N:f3!) Ng8xf6 *        | 1. e4 (1. Nf3 $1) 1... Nf6 *     | FALSE_CAPTURE e2xe4, FALSE_CAPTURE N:f3!, FALSE_CAPTURE Ng8xf6
            1. e4 d5 2. ed *                    | 1. e4 d5 2. exd5 *               | ''
            1. e4 d5 2. exd!? e6 3. d:e fe1-0   | 1. e4 d5 2. exd5 $5 e6 3. dxe6 fxe6 1-0 | ''
            1. e4 a6 2. e5 d5 3. ed e.p. *      | 1. e4 a6 2. e5 d5 3. exd6 *      | ''
            1. h4 g5 2. hg h6 3. gh Bg7 4. hg a6 5. gh=N * | 1. h4 g5 2. hxg5 h6 3. gxh6 Bg7 4. hxg7 a6 5. gxh8=N * | ''
            """)
    void aMoveThatOnlyOneLegalMoveFitsIsRead(String text, String meant, String warnings) {
        PgnGame game = PgnGame.parse(text);
        assertEquals(meant, Reading.movetext(game));
        assertEquals(warnings, Reading.warnings(game));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. exd3 *                                             | ILLEGAL_MOVE
            1. xe4 *                                              | ILLEGAL_MOVE
            1. e4 e5 2. ed *                                      | UNREADABLE_MOVE
            1. d4 d5 2. Nf3 e6 3. Nxd2 *                          | AMBIGUOUS_MOVE
            [FEN "4k3/8/8/3p4/3pP3/4P3/8/4K3 w - - 0 1"] 1. ed *  | AMBIGUOUS_MOVE
            """)
    void nothingIsGuessed(String text, PgnProblem kind) {
        assertEquals(kind, Reading.error(text).kind());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nxf3", "ed"})
    void theSanParserStaysStrict(String move) {
        Position position = PgnGame.parse("1. e4 d5 *").finalPosition();
        assertThrows(ChessException.class, () -> San.parse(position, move));
    }

    @Test
    void aCaptureSignOutOfItsPlaceIsNotDropped() {
        for (String word : List.of("fx4", "f4x", "Nfx3", "Nxgf3")) {
            assertEquals(
                    PgnProblem.UNREADABLE_MOVE,
                    Reading.error("1. e4 e5 2. " + word + " *").kind(),
                    word);
        }
    }
}
