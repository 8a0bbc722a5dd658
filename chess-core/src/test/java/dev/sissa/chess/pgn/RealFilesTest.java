package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.notation.San;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PGN as other programs and people write it. */
class RealFilesTest {
    private static final String ITALIAN = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. c4 Nf6 2. Nf3 c5 N 3. Nc3 D g6 ~ 4. d4 +-- * | 1. c4 Nf6 2. Nf3 c5 $146 3. Nc3 $201 g6 $13 4. d4 $20 *
            1. e4??±→ e5 2. Nf3‼ *                          | 1. e4 $4 $16 $40 e5 2. Nf3 $3 *
            e4 e5 (1... --- 2. d4) (1... <>) (1... 0000)    | 1. e4 e5 (1... -- 2. d4) (1... --) (1... --) *
            1. e4, e5,2. Nf3!, Nc6. 1-0.                    | 1. e4 e5 2. Nf3 $1 Nc6 1-0
            [Variant "Regular"] 1. e4 *                     | 1. e4 *
            [Variant "Normal chess"] 1. e4 *                | 1. e4 *
            """)
    void isReadWithoutAWarning(String text, String exported) {
        PgnGame game = PgnGame.parse(text);
        assertEquals(exported, Reading.movetext(game));
        assertEquals(List.of(), game.warnings());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1. e4 e5 2. N f3", "1. e4 N f6", "e4 e5 N f3", "1. e4 e5 2. N 3. f3", "1. e4 e5 2. B c4"})
    void aPieceThatStandsApartNeverLeavesAPawnsMove(String text) {
        assertEquals(1, Reading.error(text).token().length());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0-0   | 0-0               | 0 | 0-0
            0-0   | 4. 0-0 0-0 {both} | 7 | 0-0
            0-0   | 4. 0-0            | 7 | 0-0
            0-0   | 4. 0-0 0-0 5. d3  | 9 | 0-0
            0 - 0 | 4. d3 0–0         | 7 | 0-0
            1/2-0 | 1/2-0             | 6 | 1/2-0
            ½-0   | *                 | 6 | 1/2-0
            0-1/2 | 0-½               | 6 | 0-1/2
            *     | ½-0               | 6 | 1/2-0
            """)
    void theScoreOfAForfeitIsKeptAndIsNoMove(String tag, String end, int plies, String result) {
        String moves = plies == 0 ? end : ITALIAN + end;
        List<PgnGame> games = Reading.reader("[Result \"" + tag + "\"]\n\n" + moves + "\n\n[Event \"B\"]\n\n1. e4 *")
                .games()
                .toList();
        assertEquals(
                List.of(plies, 1),
                games.stream().map(game -> game.moves().size()).toList());
        assertEquals(result, games.get(0).result());
        assertEquals(List.of(), games.get(0).warnings());
        assertEquals(games.get(0), PgnGame.parse(games.get(0).toPgn()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4. d3 (4... O-O) | O-O | names Black, but White is to move
            (4. Be7)         | Be7 | names White, but Black is to move
            4... O-O 5. d6   | O-O | names Black, but White is to move
            4. d3 {[%clk soon]} | [%clk soon] | cannot be read
            4. d3 {[%eval]}     | [%eval]     | cannot be read
            4. Nxe5 Nxe4 5. Qf3 Nc6 6. Qxf7# 0-1 | 0-1 | White has mated
            """)
    void whatIsDoubtfulIsAWarning(String end, String token, String words) {
        List<PgnWarning> warnings = PgnGame.parse(ITALIAN + end).warnings();
        assertEquals(List.of(token), warnings.stream().map(PgnWarning::token).toList());
        assertTrue(warnings.get(0).explanation().contains(words), warnings::toString);
    }

    @Test
    void aWarningHasItsPlace() {
        PgnWarning warning = Reading.reader("*\r\n1. e4\r\n  e5 {[%emt x]}")
                .games()
                .toList()
                .get(1)
                .warnings()
                .get(0);
        assertEquals(new PgnWarning(3, 6, "[%emt x]", "the command cannot be read, and stays as text"), warning);
    }

    @Test
    void chess960NeedsNoVariantTagButAStaleRightStaysStale() {
        PgnGame shuffled = PgnGame.parse("[FEN \"bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w KQkq - 0 1\"] 1. O-O *");
        assertEquals(Square.G1, shuffled.finalPosition().king(Color.WHITE));
        assertEquals(shuffled, PgnGame.parse(shuffled.toPgn()));
        String message = Reading.error("[FEN \"r2k3r/8/8/8/8/8/8/R2K3R w KQkq - 0 1\"] 1. O-O *")
                .getMessage();
        assertTrue(message.contains("dropped as stale"), message);
    }

    @ParameterizedTest
    @CsvSource({
        "%emt 0.783, PT0.783S",
        "%emt 0, PT0S",
        "'%emt 0:00:\n07', PT7S",
        "%emt1:25:41, PT1H25M41S",
        "%emt 1 2,",
        "%emt 1:2:3:4,"
    })
    void readsTimesAsProgramsWriteThem(String command, Duration time) {
        assertEquals(
                Optional.ofNullable(time),
                Reading.firstNode("e4 {[" + command + "]}").elapsed());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"+#4|4", "-#1|-1", "-M2|-2", "M3|3", "32766,0|1", "-32762,12|-5", "#−7|-7"})
    void readsMatesAsProgramsWriteThem(String score, int moves) {
        assertEquals(
                Optional.of(new Evaluation.Mate(moves)),
                Reading.firstNode("e4 {[%eval " + score + "]}").evaluation());
    }

    @Test
    void theDepthOfAnEvaluationSurvives() {
        PgnNode node = Reading.firstNode("e4 {[%eval 17,20] text [%cmd 1,\"a]b\"]}");
        assertEquals("text", node.commentText());
        PgnNode edited = node.withEvaluation(node.evaluation().orElseThrow()).withCommentText("new [%clk 1:00]");
        assertEquals(List.of("[%eval 17,20] [%cmd 1,\"a]b\"] new [ %clk 1:00]"), edited.comments());
        assertEquals(OptionalInt.of(20), edited.evaluationDepth());
        assertEquals(
                OptionalInt.empty(), node.withEvaluation(new Evaluation.Mate(1)).evaluationDepth());
    }

    @Test
    void movesLinesAndEpdShareTheBlanksAndResults() {
        assertEquals(3, San.parseLine(Position.initial(), "1. e4 e5 2. Nf3 (=)").size());
        assertEquals(
                3,
                San.parseLine(Position.initial(), "1. e4± e5 +- 2. Nf3(=) ½ - ½")
                        .size());
        assertEquals(2, San.parseLine(Position.initial(), "1. e4\u200Be5 1:0").size());
        assertEquals(
                Position.initial(), Position.fromFen(Position.initial().toFen().replace(' ', '\u200B') + "\0"));
        assertThrows(NotationException.class, () -> San.parseLine(Position.initial(), "1. e4 N f6"));
    }
}
