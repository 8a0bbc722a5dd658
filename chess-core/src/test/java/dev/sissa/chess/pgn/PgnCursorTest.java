package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.notation.San;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnCursorTest {
    private static final String STUDY =
            "{Intro} 1. e4 $1 {Best [%clk 0:01:00]} ({Or} 1. d4 (1. c4 e5) 1... d5) (1. Nf3) 1... e5 2. Nf3 *";

    private final PgnCursor start = PgnGame.parse(STUDY).cursor();

    private static List<String> sans(Stream<PgnCursor> cursors) {
        return cursors.map(cursor -> cursor.san().orElseThrow()).toList();
    }

    @Test
    void nestedAlternativesAreSiblings() {
        assertEquals(List.of("e4", "d4", "c4", "Nf3"), sans(start.children().stream()));
        assertEquals(List.of("e4", "e5", "Nf3", "d4", "d5", "c4", "e5", "Nf3"), sans(start.descendants()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"e4! f5?? Qh5+!? g6", "1.e4 ! f5 ?? 2.Qh5!?+ g6 *", "e4!\u00a0f5??\nQh5 +!? g6"})
    void marksInALineBecomeNagsOnce(String line) {
        PgnCursor played = PgnGame.of(Game.start()).cursor().play(line);
        assertEquals(PgnGame.parse("1. e4 $1 f5 $4 2. Qh5+ $5 g6 *"), played.game());
        assertEquals(played, played.start().play(line));
    }

    @Test
    void passesTheTurnUnlessInCheck() {
        PgnCursor passed =
                PgnGame.parse("1. e4 e5 *").cursor().play("e4").passTurn().orElseThrow();
        assertEquals(
                PgnGame.parse("1. e4 e5 (1... -- 2. d4) *"), passed.play("d4").game());
        assertEquals(Optional.of(passed), passed.previous().flatMap(PgnCursor::passTurn));
        assertEquals(Optional.empty(), start.play("e4 f5 Qh5+").passTurn());
    }

    @Test
    void knowsWhereItIs() {
        PgnCursor deep = start.play("c4 e5");
        assertEquals(List.of(2, 0), deep.path());
        assertEquals(2, deep.ply());
        assertEquals(Game.start().play("c4 e5"), deep.toGame());
        assertEquals(deep.toGame().positions(), deep.positions());
        assertEquals(Optional.of(deep), start.end().at(List.of(2, 0)));
        assertEquals(start, deep.start());
        assertEquals(List.of(0, 0, 0), start.end().path());
        assertNotEquals(start, start.withCommentText("Other"));
        assertNotEquals(start, deep);
        Stream.of(deep.next(), start.previous(), start.node(), start.san(), start.at(List.of(4)), start.at(List.of(-1)))
                .forEach(nothing -> assertEquals(Optional.empty(), nothing));
    }

    @Test
    void anEditKeepsEverythingElseAsItWasWritten() {
        PgnCursor edited = start.play("c4 e5")
                .withNode(node -> node.plusNag(2))
                .play("g3")
                .start()
                .play("b3");
        assertEquals(
                STUDY.replace("c4 e5", "c4 e5 $2 2. g3").replace("(1. Nf3)", "(1. Nf3) (1. b3)"),
                edited.game().movetext());
        assertEquals(STUDY, start.game().movetext());
    }

    @Test
    void wordsAndMarksChangeApartAtTheStartToo() {
        List<Mark> marks = List.of(new Mark(Square.E2, Square.E4, MarkColor.RED));
        PgnCursor first =
                start.withMarks(marks).withCommentText("New").play("e4").withCommentText("Fine");
        assertEquals(Optional.of(Duration.ofMinutes(1)), first.node().flatMap(PgnNode::clock));
        assertEquals(
                List.of("Fine", "New", marks),
                List.of(
                        first.commentText(),
                        first.start().commentText(),
                        first.start().marks()));
        PgnCursor second = start.play("d4");
        assertEquals(List.of("Or"), second.commentsBefore());
        assertEquals(
                STUDY.replace("{Or}", "{Else}"),
                second.withCommentsBefore(List.of(" Else ")).game().movetext());
    }

    @Test
    void paragraphsSurviveEveryEdit() {
        PgnGame game = PgnGame.parse("1. e4 {First.\r\n \r\nSecond,\nwrapped.} *");
        PgnCursor first = game.cursor().end();
        String text = "First.\n\nSecond, wrapped.";
        for (PgnCursor edited : List.of(
                first,
                first.withCommentText("").withCommentText(text),
                first.withNode(node -> node.withComments(List.of(text)).withClock(Duration.ZERO)),
                PgnGame.parse("1. e4 {[%clk 0:01:00]} *").merge(game).cursor().end())) {
            assertEquals(
                    text, PgnGame.parse(edited.game().toPgn()).cursor().end().commentText());
        }
    }

    @Test
    void promotingKeepsTheCommentBeforeAVariation() {
        PgnCursor promoted = start.play("d4 d5").promote();
        assertEquals(List.of(0, 0), promoted.path());
        assertEquals(
                "{Intro Or} 1. d4 (1. e4 $1 {Best [%clk 0:01:00]} 1... e5 2. Nf3) (1. c4 e5) (1. Nf3) 1... d5 *",
                promoted.game().movetext());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{Usual}", "{[%clk 0:03:00]} {Sharper is}"})
    void theWordsBeforeAPromotedMoveStayWithTheMoveBefore(String comment) {
        PgnGame game = PgnGame.parse("1. e4 " + comment + " e5 ({Sharper is} {by far} 1... c5) *");
        PgnCursor promoted = game.cursor().play("e4 c5").promote();
        PgnCursor readAgain = PgnGame.parse(promoted.game().toPgn()).cursor().end();
        assertEquals(promoted, readAgain);
        assertEquals(promoted.delete(), readAgain.delete());
        assertEquals(promoted.demote(), readAgain.demote());
        assertEquals(
                (game.cursor().play("e4").commentText() + " Sharper is by far").strip(),
                promoted.delete().commentText());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. f3 e5              | f3 e5 | g4 Qh4    | 1. f3 e5 (1... e5 2. g4 Qh4#)
            1. f3 e5              |       | f3 e5 g4  | 1. f3 e5 (1... e5 2. g4)
            1. f3 e5              | f3    | e5        | 1. f3 e5
            1. f3 e5              | f3    | d5 g4     | 1. f3 e5 (1... d5 2. g4)
            1. f3 e5 (1... e5 g4) | f3 e5 | g4 Qh4    | 1. f3 e5 (1... e5 2. g4 Qh4#)
            1. f3 e5 (1... e5 g4) | f3 e5 | e4        | 1. f3 e5 (1... e5 2. g4 (2. e4))
            1. f3 e5 (1... d5)    | f3 d5 | g4        | 1. f3 e5 (1... d5 2. g4)
            """)
    void analysisNeverChangesTheMainLine(String moves, String way, String analysis, String expected) {
        PgnCursor at = PgnGame.parse(moves + " 1/2-1/2").cursor().play(way == null ? "" : way);
        List<Move> line = San.parseLine(at.position(), analysis);
        PgnCursor analysed = at.plusLine(line);
        assertEquals(expected + " 1/2-1/2", analysed.game().movetext());
        assertEquals(at.path(), analysed.path());
        assertEquals(analysed, analysed.plusLine(line));
    }

    @Test
    void aVariationPastTheEndRepeatsTheLastMove() {
        List<Move> line = Stream.of("e7e5", "g2g4", "d8h4").map(Move::parse).toList();
        assertEquals(
                "1. f3 e5 (1... e5 2. g4 Qh4#) 1/2-1/2",
                PgnGame.parse("1. f3 e5 1/2-1/2")
                        .cursor()
                        .end()
                        .plusVariation(line)
                        .game()
                        .movetext());
        assertThrows(IllegalStateException.class, () -> start.delete().plusLine(List.of(Move.parse("e2e4"))));
    }

    @Test
    void namesAMoveAsABoardPrintsIt() {
        PgnCursor first = PgnGame.parse("[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 12\"] Kd8!? $16 $45 $99 Ra7 *")
                .cursor();
        assertEquals(
                List.of("12... BLACK", "13. WHITE"),
                first.descendants()
                        .map(at -> at.moveNumberText().orElseThrow() + " "
                                + at.player().orElseThrow().name())
                        .toList());
        assertEquals(OptionalInt.empty(), first.moveNumber());
        assertEquals(
                List.of("!?", "±", "=/∞", "$99"),
                first.play("Kd8").node().orElseThrow().nags().stream()
                        .map(PgnNode::glyph)
                        .toList());
    }

    @Test
    void addsAVariationOnceAndStays() {
        List<Move> line = San.parseLine(San.play(Position.initial(), "e4"), "c5 Nf3");
        PgnCursor here =
                PgnGame.parse("1. e4 e5 2. Nf3 1-0").cursor().play("e4 e5").plusVariation(line);
        assertEquals("1. e4 e5 (1... c5 2. Nf3) 2. Nf3 1-0", here.game().movetext());
        assertEquals(List.of(0, 0), here.path());
        assertEquals(
                here, here.plusVariation(line).plusVariation(line.subList(0, 1)).plusVariation(List.of()));
        assertThrows(IllegalMoveException.class, () -> here.plusVariation(line.subList(1, 2)));
        assertThrows(IllegalStateException.class, () -> start.plusVariation(line));
    }

    @Test
    void everyMarkOfALongLineGoesToItsMove() {
        String line = "Nf3! Nf6? Ng1 Ng8‼ ".repeat(1000) + "e4 a6 e5 d5 exd6! e.p. Qxd6?!";
        assertEquals(PgnGame.parse(line), PgnGame.parse("*").cursor().play(line).game());
    }

    @Test
    void aMoveHasEachNagOnce() {
        assertEquals(List.of(1), PgnNode.nullMove().plusNag(1).plusNag(1).nags());
        assertEquals(
                List.of(2, 1), PgnNode.nullMove().withNags(List.of(2, 1, 2)).nags());
    }

    @Test
    void deletingAMainMovePromotesTheNext() {
        assertEquals(
                "{Intro Or} 1. d4 (1. c4 e5) (1. Nf3) 1... d5 *",
                start.play("e4").delete().game().movetext());
        assertEquals("{Intro} *", start.delete().game().movetext());
    }

    @Test
    void refusesWhatWouldBreakTheTree() {
        PgnCursor first = start.play("e4");
        assertThrows(IllegalMoveException.class, () -> start.play(Move.parse("e2e5")));
        assertThrows(IllegalStateException.class, () -> start.withNode(node -> node));
        assertThrows(IllegalStateException.class, () -> first.withCommentsBefore(List.of("x")));
        assertThrows(IllegalArgumentException.class, () -> first.withNode(node -> node.withVariations(List.of())));
        assertThrows(IllegalArgumentException.class, () -> start.end().withNode(node -> PgnNode.nullMove()));
    }

    @Test
    void makesANewGameFromHere() {
        PgnCursor played = PgnGame.parse("[White \"Tal\"] [PlyCount \"2\"] 1. e4 {Now} (1. d4 d5) e5 (1... c5) 1-0")
                .cursor();
        PgnGame rest = played.play("e4").gameFromHere();
        assertEquals("{Now} 1... e5 (1... c5) 1-0", rest.movetext());
        assertEquals(rest, PgnGame.parse(rest.toPgn()));
        assertEquals(List.of(Optional.of("Tal"), Optional.empty()), List.of(rest.tag("White"), rest.tag("PlyCount")));
        assertEquals("1... d5 *", played.play("d4").gameFromHere().movetext());
    }

    @Test
    void goesThroughNullMoves() {
        PgnCursor passed = PgnGame.parse("1. e4 -- *").cursor().end();
        assertEquals(Optional.of("--"), passed.san());
        assertEquals("1. e4 -- 2. d4 *", passed.play("d4").game().movetext());
    }

    @Test
    void nothingRecursesOnALongGame() {
        PgnCursor end = start.delete().play("Nf3 Nf6 Ng1 Ng8 ".repeat(10_000)).withCommentText("Far");
        PgnGame game = end.previous()
                .orElseThrow()
                .play("e5")
                .promoteToMainLine()
                .demote()
                .game();
        assertEquals(40_001, game.merge(game).cursor().descendants().count());
        assertEquals("Far", game.cursor().end().commentText());
    }
}
