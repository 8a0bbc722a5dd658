package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Salvage repairs a score where the rest of it leaves no doubt, and never otherwise. */
class RepairTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. d4 d5 2. Nf3 e6 3. Nd2 a6 4. Ne5 *          | 1. d4 d5 2. Nf3 e6 3. Nbd2 a6 4. Ne5 *        | AMBIGUOUS_MOVE Nd2
            1. d4 d5 2. Nf3 e6 3. Nd2! a6 (3... h6) 4. f4 * | 1. d4 d5 2. Nf3 e6 3. Nfd2 $1 a6 (3... h6) 4. f4 * | AMBIGUOUS_MOVE Nd2!
            1. d4 d5 2. Nf3 e6 3. Nd2 a6 4. a3 *           | 1. d4 d5 2. Nf3 e6 *                          | AMBIGUOUS_MOVE Nd2
            1. d4 d5 2. Nf3 e6 3. Nd2 a6 5. Ne5 *          | 1. d4 d5 2. Nf3 e6 *                          | AMBIGUOUS_MOVE Nd2
            1. d4 d5 2. Nf3 e6 3. a3 (3. Nd2 a6) a6 4. Ne5 * | 1. d4 d5 2. Nf3 e6 3. a3 a6 4. Ne5 *        | AMBIGUOUS_MOVE Nd2
            1. e4 } e5 *                                   | 1. e4 e5 *                                    | UNBALANCED_BRACE }
            1. e4 {a}} e5 *                                | 1. e4 {a} 1... e5 *                           | UNBALANCED_BRACE }
            1. e4 {a} e5 } 2. Nf3 *                        | 1. e4 {a} 1... e5 2. Nf3 *                    | UNBALANCED_BRACE }
            1. e4 {or } e5} *                              | 1. e4 {or} *                                  | UNBALANCED_BRACE }
            1. e4 {open e5 2. Nf3 {b} Nc6 3. Bb5 *         | 1. e4 {open e5 2. Nf3 {b} *                   | UNBALANCED_BRACE {, UNBALANCED_BRACE }
            """)
    void aRepairOrACutLeavesAWarning(String text, String kept, String warnings) {
        Reading.error(text);
        PgnGame game = PgnGame.parse(text, Reading.SALVAGE);
        assertEquals(kept, Reading.movetext(game));
        assertEquals(warnings, Reading.warnings(game));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a {b} c",
                "{a}",
                "a {b} c {d {e}} f",
                "a {b} Nf3",
                "a } b",
                "a} b} c",
                "or } e6",
                "or } 1... e6 2. d4",
                "in } 1999",
                "a {b} wins 1-0 (see",
                "[%clk 0:0}3:00]"
            })
    void aCommentKeepsItsNestedAndStrayBraces(String comment) {
        String text = "1. e4 {" + comment + "} e5 2. Nf3 {last} *";
        Reading.error(text);
        PgnGame game = PgnGame.parse(text, Reading.SALVAGE);
        assertEquals("[e2e4, e7e5, g1f3]", game.moves().toString());
        assertEquals(List.of(comment), game.mainLine().nodes().get(0).comments());
        assertEquals(PgnProblem.UNBALANCED_BRACE, game.warnings().get(0).kind());
        assertEquals(game, PgnGame.parse(game.toPgn()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 {a { b} e5 2. Nf3 {c} *",
                "1. e4 {a} e5 ; b } c\n2. Nf3 *",
                "1. e4 {a { b} e5\n% }\n*",
                "1. e4 {a { b} *\n[Event \"}\"] 1. d4 *",
                "1. e4 {a} * 1. d4 ;}\n*",
                "1. e4 {a { b} e5 1. d4 *",
                "1. e4 {a { b} 1. e5 *"
            })
    void aSoundGameIsReadAsWithoutSalvage(String text) {
        List<PgnGame> strict = Reading.reader(text).games().toList();
        List<PgnGame> salvaged =
                PgnReader.of(new StringReader(text), Reading.SALVAGE).games().toList();
        assertEquals(strict, salvaged);
        assertEquals(strict.get(0).warnings(), salvaged.get(0).warnings());
    }

    @Test
    void aCommentThatRunsOverTheLastMovesIsNotReadInSilence() {
        String text = "1. e4 {open e5 2. Nf3+ $1 {b} Nc6 *";
        assertEquals("UNBALANCED_BRACE {", Reading.warnings(PgnGame.parse(text)));
        assertEquals("[e2e4]", PgnGame.parse(text, Reading.SALVAGE).moves().toString());
    }

    @Test
    void oneEntryIsRetriedInItsPlace() {
        byte[] file = "1. c4 *\n\nTitle\n [White \"Ren\u00e9\"]\n1. e4 {a {b} c} e5\n2. Ke3 *"
                .getBytes(StandardCharsets.ISO_8859_1);
        PgnEntry entry = PgnReader.of(new ByteArrayInputStream(file), PgnOptions.defaults())
                .entries()
                .toList()
                .get(1);
        PgnGame whole = PgnReader.of(new ByteArrayInputStream(file), Reading.SALVAGE)
                .games()
                .toList()
                .get(1);
        assertThrows(PgnException.class, entry::game);

        PgnGame retried = entry.game(Reading.SALVAGE);
        assertEquals(whole, retried);
        assertEquals(whole.warnings(), retried.warnings());
        assertEquals(
                List.of(3L, 4L, 5L, 6L),
                retried.warnings().stream().map(PgnWarning::line).toList());
        assertEquals(
                2,
                assertThrows(PgnException.class, () -> entry.game(PgnOptions.defaults()))
                        .gameNumber());
    }

    @Test
    void aRetryStillKnowsOfAHoleAndOfTextThatIsNoGame() {
        PgnEntry cut =
                Reading.reader("1. e4 e5" + "\0".repeat(40)).entries().toList().get(0);
        assertEquals("NUL_CHARACTERS ", Reading.warnings(cut.game(Reading.SALVAGE)));
        PgnEntry json =
                Reading.reader("{\"error\": \"none\"}").entries().toList().get(0);
        assertEquals(
                PgnProblem.NOT_PGN,
                assertThrows(PgnException.class, () -> json.game(Reading.SALVAGE))
                        .kind());
    }

    @Test
    void aLongGameOfDoubtsThatNeverResolveIsCutAtTheFirst() {
        String text = "1. d4 d5 2. Nf3 e6 Nd2 " + "Nf6 Rg1 Ng8 Rh1 ".repeat(2_000) + "a6 Ne5 *";
        assertEquals(4, PgnGame.parse(text, Reading.SALVAGE).moves().size());
    }

    @Test
    void slipsInAFewGamesAreNeverRestoredWrongly() {
        runTrial(40);
    }

    @Test
    @Tag("slow")
    void slipsInAThousandGamesAreNeverRestoredWrongly() {
        runTrial(1_000);
    }

    private static void runTrial(int games) {
        Random random = new Random(32);
        List<List<String>> scores = IntStream.range(0, games)
                .mapToObj(game -> RandomScores.sans(random, 100))
                .toList();
        for (Slip slip : Slip.values()) {
            Slip.Counts counts = slip.trial(scores, random);
            assertEquals(0, counts.wrong(), slip + " " + counts);
            assertTrue(counts.tried() > games / 2, slip + " " + counts);
            assertTrue(counts.restored() >= slip.leastShare * counts.tried(), slip + " " + counts);
        }
    }
}
