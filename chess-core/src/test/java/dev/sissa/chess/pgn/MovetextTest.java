package dev.sissa.chess.pgn;

import static dev.sissa.chess.pgn.Reading.firstNode;
import static dev.sissa.chess.pgn.Reading.movetext;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Move;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovetextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.e4 1...e5 2 Nf3 2. ... Nc6 3…Bb5   | 1. e4 e5 2. Nf3 Nc6 3. Bb5 *
            e2-e4 e7e5 ♘f3*                      | 1. e4 e5 2. Nf3 *
            e4! e5? Nf3!! Nc6?? d4!? d6 ?!       | 1. e4 $1 e5 $2 2. Nf3 $3 Nc6 $4 3. d4 $5 d6 $6 *
            e4$1$255 e5 \\$0 Nf3+- d6 = d4 ±     | 1. e4 $1 $255 e5 $0 2. Nf3 $18 d6 $10 3. d4 $16 *
            e4 f5 Qh5+! g6 Qxg6!+ hg6 +          | 1. e4 f5 2. Qh5+ $1 g6 3. Qxg6+ $1 hxg6 *
            e4 a6 e5 d5 exd6 e.p. c5 d4 c4 b4 cxb3ep | 1. e4 a6 2. e5 d5 3. exd6 c5 4. d4 c4 5. b4 cxb3 *
            e4 -- d4 Z0 --!                      | 1. e4 -- 2. d4 -- 3. -- $1 *
            g3 g6 Bg2 Bg7 Nf3 Nf6 0-0 O-O 0-1    | 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O-O O-O 0-1
            e4 1/2                               | 1. e4 1/2-1/2
            e4 a6 e5 d5 exd6(e.p.)               | 1. e4 a6 2. e5 d5 3. exd6 *
            e4 a6 e5 d5 exd6 (EP)! ( e. p. ) c5  | 1. e4 a6 2. e5 d5 3. exd6 $1 c5 *
            e4 a6 e5 d5 exd6 e.p.1-0             | 1. e4 a6 2. e5 d5 3. exd6 1-0
            1. e4 e5 2. Qh51-0                   | 1. e4 e5 2. Qh5 1-0
            f3 e5 g4 Qh4#0-1.                    | 1. f3 e5 2. g4 Qh4# 0-1
            e4 e51/2-1/2                         | 1. e4 e5 1/2-1/2
            e4 !½–½                              | 1. e4 $1 1/2-1/2
            g3 g6 Bg2 Bg7 Nf3 Nf6 0-00-1         | 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O-O 0-1
            1. e3D?! e5                          | 1. e3 $201 $6 e5 *
            e3?!D Nf6N f3TN ±D e5 D!             | 1. e3 $6 $201 Nf6 $146 2. f3 $146 $16 $201 e5 $201 $1 *
            [FEN "8/PP5k/8/8/8/8/8/K7 w"] a8N Kh8D b8=NN | 1. a8=N Kh8 $201 2. b8=N $146 *
            e4 ½-½                               | 1. e4 1/2-1/2
            e4 1–0                               | 1. e4 1-0
            {a}e4{ b  {c }{}e5                   | {a} 1. e4 {b {c} 1... e5 *
            e4(d4{a})({b}c4)e5(c5)Nf3            | 1. e4 (1. d4 {a}) ({b} 1. c4) 1... e5 (1... c5) 2. Nf3 *
            e4 (d4) $1 {a} () ({b}) e5           | 1. e4 $1 {a} {b} (1. d4) 1... e5 *
            e4 ($142 d4 d5)                      | 1. e4 (1. d4 $142 d5) *
            e4 (d4 1-0) (c4 * {a}) e5 0-1        | 1. e4 (1. d4) (1. c4 {a}) 1... e5 0-1
            """)
    void importFormatBecomesExportFormat(String text, String exported) {
        assertEquals(exported, movetext(PgnGame.parse(text)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"e4 d5 exd5(e.p.)", "e4 e5 Ke1-0", "e4 e51-1", "e4 e4D", "[FEN \"8/P6k/8/8/8/8/8/K7 w\"] a8D"})
    void whatIsGluedToAMoveHidesNoFault(String text) {
        assertThrows(PgnException.class, () -> PgnGame.parse(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "…", ",", "2.", ". "})
    void anyAmountOfPunctuationIsPassed(String mark) {
        assertEquals(
                2, PgnGame.parse("1. e4 " + mark.repeat(120_000) + "c5").moves().size());
    }

    @Test
    void variationsAreSiblingsOrNested() {
        PgnNode e4 = firstNode("[Event \"A\"]\n\n1. e4 (1. d4 d5 (1... Nf6)) (1. c4) 1... e5 *");
        assertEquals("e2e4 (d2d4 ...) (c2c4 ...)", e4.toString());
        assertEquals("d2d4 d7d5 (g8f6 ...)", e4.variations().get(0).toString());
    }

    @Test
    void aSemicolonRunsToTheLineEndAndAPercentSignEscapesOnlyInColumnOne() {
        PgnGame game = PgnGame.parse("1. e4 ; a } e5\n% e6\nd5 {b ; c\n% d}");
        assertEquals("e2e4 {a } e5} d7d5 {b ; c % d}", game.mainLine().toString());
        assertEquals("%", Reading.error("1. e4\n % e5").token());
    }

    @Test
    void whatIsIgnoredIsAWarning() {
        assertEquals(
                List.of(
                        "line 1, column 8, at \"1-0\": a result within a variation is ignored",
                        "line 1, column 16, at \")\": a NAG in a line without moves is ignored"),
                PgnGame.parse("e4 (d4 1-0) ($1)").warnings().stream()
                        .map(PgnWarning::toString)
                        .toList());
        assertEquals(List.of(), PgnGame.parse("[Result \"*\"] e4 $1 (d4) 1-0").warnings());
    }

    @Test
    void aNullMoveHasNoMove() {
        PgnGame game = PgnGame.parse("1. -- e5");
        assertEquals(
                List.of(PgnNode.nullMove(), PgnNode.of(Move.parse("e7e5"))),
                game.mainLine().nodes());
        assertEquals(
                "rnbqkbnr/pppp1ppp/8/4p3/8/8/PPPPPPPP/RNBQKBNR w KQkq e6 0 2",
                game.finalPosition().toFen());
    }
}
