package dev.sissa.chess.pgn;

import static dev.sissa.chess.pgn.Reading.firstNode;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.Square;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    private static final List<Mark> MARKS = List.of(
            new Mark(Square.D4, Square.D4, MarkColor.RED),
            new Mark(Square.E2, Square.E4, MarkColor.GREEN),
            new Mark(Square.A1, Square.H8, MarkColor.BLUE));

    @Test
    void readsLichessAnnotations() {
        List<PgnNode> nodes = PgnGame.parse(
                        "1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... h5?! { dubious } { [%clk 0:02:57] } *")
                .mainLine()
                .nodes();
        assertEquals(Optional.of(Duration.ofMinutes(3)), nodes.get(0).clock());
        assertEquals(Optional.of(Duration.ofSeconds(177)), nodes.get(1).clock());
        assertEquals(List.of(6), nodes.get(1).nags());
        assertEquals("dubious", nodes.get(1).commentText());
        assertEquals(Optional.empty(), nodes.get(1).elapsed());
    }

    @ParameterizedTest
    @CsvSource({"1:02:03, PT1H2M3S", "0:00:09.7, PT9.7S", "72:00:00, PT72H", "5:03, PT5M3S", "soon,"})
    void readsTimes(String text, Duration time) {
        assertEquals(
                Optional.ofNullable(time),
                firstNode("e4 {[%emt\n" + text + "]}").elapsed());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.17        | +0.17
            -1.005,20   | -1.01
            +3          | +3.00
            -35,18      | -0.35
            '#-3'       | '#-3'
            '#1.5'      |
            9999999999  |
            good        |
            """)
    void readsEvaluations(String text, String evaluation) {
        assertEquals(
                Optional.ofNullable(evaluation),
                firstNode("e4 {[%eval " + text + "]}").evaluation().map(Object::toString));
    }

    @Test
    void readsMarks() {
        String comment = "{[%cal Ge2e4, Ba1h8][%csl Rd4]}";
        assertEquals(MARKS, firstNode("e4" + comment).marks());
        assertEquals(MARKS, PgnGame.parse(comment + "e4").cursor().marks());
    }

    @Test
    void commandsAndTextShareOneComment() {
        PgnNode node = firstNode("e4 {good}")
                .withEvaluation(new Evaluation.Centipawns(-5))
                .withClock(Duration.ofMillis(3_723_500))
                .withMarks(MARKS);
        assertEquals(List.of("[%eval -0.05] [%clk 1:02:03.5] [%csl Rd4] [%cal Ge2e4,Ba1h8] good"), node.comments());
        assertEquals(
                List.of("[%eval 0.10] [%clk 1:02:03.5] Best"),
                node.withMarks(List.of())
                        .withEvaluation(new Evaluation.Centipawns(10))
                        .withCommentText("Best")
                        .comments());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a} {[%clk 0:00:01]}               | {a} {[%clk 0:03:00]}
            {a} {b}                            | {[%clk 0:03:00] a} {b}
            {a} {[%eval 0.10]}                 | {a} {[%eval 0.10] [%clk 0:03:00]}
            {a [%clk 0:00:01] b [%clk 0:00:02]} | {a [%clk 0:03:00] b}
            {[%clk0:00:09]}                    | {[%clk 0:03:00]}
            {[%clk2 0:00:09]}                  | {[%clk2 0:00:09] [%clk 0:03:00]}
            {[%clk-w 0:00:09] [%eval2b x]}     | {[%clk-w 0:00:09] [%eval2b x] [%clk 0:03:00]}
            """)
    void aClockLeavesOtherCommentsAndCommandsAlone(String before, String after) {
        assertEquals(List.of(), PgnGame.parse("e4 " + before).warnings());
        assertEquals(firstNode("e4 " + after), firstNode("e4 " + before).withClock(Duration.ofMinutes(3)));
    }

    @Test
    void typedTextStaysText() {
        PgnGame game = PgnGame.parse("e4 {[%clk 0:03:00]}")
                .cursor()
                .end()
                .withCommentText("[%eval 9] } 1-0 {")
                .game();
        assertEquals(game, PgnGame.parse(game.toPgn()));
        assertEquals(
                List.of("[%clk 0:03:00] [ %eval 9] } 1-0 {"),
                game.mainLine().nodes().get(0).comments());
    }

    @Test
    void refusesTimesThatCannotBeReadBack() {
        PgnNode node = PgnNode.nullMove();
        Duration tooLong = Duration.ofHours(1_000_000_000);
        assertThrows(IllegalArgumentException.class, () -> node.withClock(Duration.ofNanos(-1)));
        assertThrows(IllegalArgumentException.class, () -> node.withClock(tooLong));
        assertEquals(
                Optional.of(tooLong.minusNanos(1)),
                node.withClock(tooLong.minusNanos(1)).clock());
    }

    @Test
    void aLineHasTextAndMarksBeforeItsFirstMove() {
        PgnCursor start = PgnGame.parse("{ White to play [%csl Ya1] } 1. e4 *")
                .cursor()
                .withMarks(MARKS)
                .game()
                .cursor();
        assertEquals(MARKS, start.marks());
        assertEquals("White to play", start.commentText());
    }

    @Test
    void marksThatCannotBeReadOutliveAChangeOfTheOthers() {
        PgnNode node = PgnNode.of(Move.parse("e2e4")).withComments(List.of("[%csl Pa1] [%cal Oe2e4, Ga1a2]"));
        assertEquals(
                List.of("[%csl Pa1] [%cal Oe2e4,Rd1h5]"),
                node.withMarks(List.of(new Mark(Square.D1, Square.H5, MarkColor.RED)))
                        .comments());
    }
}
