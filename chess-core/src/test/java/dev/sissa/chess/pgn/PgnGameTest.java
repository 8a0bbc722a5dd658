package dev.sissa.chess.pgn;

import static dev.sissa.chess.pgn.Reading.movetext;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.game.Rulebook;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PgnGameTest {
    private static final PgnNode E4 = PgnNode.of(Move.parse("e2e4"));

    private static PgnGame gameOf(PgnNode... nodes) {
        return PgnGame.of(Position.initial(), PgnLine.of(List.of(nodes)));
    }

    @Test
    void writesExportFormat() {
        assertEquals(
                """
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "a \\"b\\" \\\\"]
                [Black "?"]
                [Result "*"]
                [ECO "B00"]

                1. e4 $1 ;a } b
                {c} (1. d4) 1... -- *

                """,
                gameOf(
                                E4.plusNag(1)
                                        .withComments(List.of("a }\n b", " ", "c"))
                                        .withVariations(List.of(PgnLine.of(List.of(PgnNode.of(Move.parse("d2d4")))))),
                                PgnNode.nullMove())
                        .withTag("ECO", "B00")
                        .withTag("White", "a \"b\" \\")
                        .toPgn());
    }

    @Test
    void linesHaveAtMost79Characters() {
        String word = "x".repeat(69);
        assertEquals("1. e4 {" + word + "} *", movetext(gameOf(E4.withCommentText(word))));
        assertEquals("1. e4 {" + word + "x}\n*", movetext(gameOf(E4.withCommentText(word + "x"))));
    }

    @Test
    void aWordTooLongForAnyLineLeavesNoEmptyLineBeforeIt() {
        String word = "x".repeat(80);
        PgnGame game = gameOf().withMainLine(PgnLine.of(List.of(E4)).withComments(List.of(word)));
        assertEquals("{" + word + "}\n1. e4 *", movetext(game));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%x", "[Event \"x\"]"})
    void aWrappedCommentStartsNoEscapeAndNoGame(String tail) {
        String word = "x".repeat(71);
        assertEquals("1. e4 {" + word + "\n " + tail + "} *", movetext(gameOf(E4.withCommentText(word + " " + tail))));
    }

    @Test
    void buildingRefusesWhatCouldNotBeReadBack() {
        assertThrows(IllegalMoveException.class, () -> gameOf(E4, E4));
        PgnLine blackFirst = PgnLine.of(List.of(PgnNode.of(Move.parse("e7e5"))));
        assertThrows(IllegalMoveException.class, () -> gameOf(E4.withVariations(List.of(blackFirst))));
        assertThrows(IllegalMoveException.class, () -> gameOf().withMainLine(blackFirst));
        assertThrows(IllegalArgumentException.class, () -> E4.withVariations(List.of(PgnLine.of(List.of()))));
        assertEquals(List.of(0, 255), E4.plusNag(0).plusNag(255).nags());
        assertThrows(IllegalArgumentException.class, () -> E4.plusNag(256));
        assertThrows(IllegalArgumentException.class, () -> E4.plusNag(-1));
        assertThrows(NotationException.class, () -> E4.withCommentText("\uDC00"));
    }

    @Test
    void everyPartCountsForEquality() {
        List<PgnGame> games = Reading.reader("""
                        e4 * d4 * e4! * e4 {a} * e4 e5 * e4 1-0 e4 (d4) * e4 (c4) * e4 (d4 (c4)) * e4 (d4) (c4) *
                        e4 (d4 d5) * e4 (d4) d5 * e4 ({a} d4) * d4 e5 *
                        {a} e4 * [Site "s"] e4 *""").games().toList();
        assertEquals(16, games.stream().map(PgnGame::hashCode).distinct().count());
        for (PgnGame game : games) {
            assertEquals(1, games.stream().filter(game::equals).count());
        }
    }

    @Test
    void nodesAndLinesAreValues() {
        PgnNode node = Reading.firstNode("e4! {a} (d4)");
        PgnNode other = Reading.firstNode("e4! {a} (c4)");
        assertNotEquals(node, other);
        assertNotEquals(node.hashCode(), other.hashCode());
        assertEquals(
                node.hashCode(), Reading.firstNode("1. e4 $1 { a } (1. d4)").hashCode());
        assertEquals("e2e4 $1 {a} (d2d4 ...)", node.toString());
        assertNotEquals(PgnLine.of(List.of(node)), List.of(node));
    }

    @Test
    void otherMovesKeepTheTags() {
        PgnGame game = PgnGame.parse("[Site \"s\"] d4 d5 1-0").withMainLine(PgnLine.of(List.of(E4)));
        assertEquals(PgnGame.parse("[Site \"s\"] e4 1-0").toPgn(), game.toString());
        assertEquals(E4.applyTo(Position.initial()), game.finalPosition());
    }

    @Test
    void convertsToAndFromGame() {
        PgnGame mate = PgnGame.parse("f3 e5 g4 Qh4 0-1");
        assertEquals("0-1", mate.toGame().result());
        assertEquals(mate.positions(), mate.toGame().positions());
        assertEquals(mate, PgnGame.of(mate.toGame()));
        assertEquals(
                Optional.of("time forfeit"),
                PgnGame.of(Game.start().timeOut(Color.WHITE)).tag("Termination"));
        assertEquals(
                PgnGame.parse("[TerminationDetails \"White wins by resignation\"] 1-0"),
                PgnGame.of(Game.start().resign(Color.BLACK)));
        assertEquals(
                Optional.of("Chess960"),
                PgnGame.of(Game.startingFrom(Position.chess960(0))).tag("Variant"));
        assertEquals(
                Optional.empty(),
                PgnGame.of(Game.startingFrom(mate.finalPosition())).tag("Variant"));
    }

    @Test
    void aRecordMayPlayOnPastAnAutomaticDraw() {
        PgnGame fivefold = PgnGame.parse("Nf3 Nf6 Ng1 Ng8 ".repeat(4));
        PgnGame longer = PgnGame.parse("Nf3 Nf6 Ng1 Ng8 ".repeat(5));
        assertTrue(fivefold.toGame().isOver());
        assertEquals(longer.moves(), longer.toGame().moves());
        assertThrows(RefusedActionException.class, () -> longer.toGame(Rulebook.fide()));
    }

    @Test
    void aGameHasNoNullMove() {
        PgnGame game = PgnGame.parse("e4 --");
        String message = assertThrows(NullMoveException.class, game::toGame).getMessage();
        assertTrue(message.endsWith("Position: " + game.positions().get(1)), message);
    }

    @Test
    void isSerializedAsItsText() throws Exception {
        PgnGame game = PgnGame.parse("[Site \"s\"] e4 {a} (d4) e5 1-0");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(game);
        }
        String stored = bytes.toString(ISO_8859_1);
        assertTrue(stored.contains("dev.sissa.chess.pgn.PgnGame$Stored") && stored.endsWith(game.toPgn()));
        assertEquals(game, deserialize(stored));
        assertThrows(InvalidObjectException.class, () -> deserialize(stored.replace("e5", "e3")));
    }

    private static Object deserialize(String stored) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(new ByteArrayInputStream(stored.getBytes(ISO_8859_1))).readObject();
    }
}
