package dev.sissa.chess.diagram;

import static dev.sissa.chess.Square.A1;
import static dev.sissa.chess.Square.A8;
import static dev.sissa.chess.Square.B2;
import static dev.sissa.chess.Square.H1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Fen;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnNode;
import dev.sissa.chess.testing.Serialization;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagramTest {
    private static final Diagram EVERY_PIECE = Diagram.of(Fen.parse("rnbqk3/p7/8/8/8/8/7P/3KQBNR w"));
    private static final Diagram EMPTY = Diagram.of(Setup.empty());

    @Test
    void asciiHasWhiteAtTheBottom() {
        String expected = """
                8  r n b q k . . .
                7  p . . . . . . .
                6  . . . . . . . .
                5  . . . . . . . .
                4  . . . . . . . .
                3  . . . . . . . .
                2  . . . . . . . P
                1  . . . K Q B N R
                   a b c d e f g h
                """;
        assertEquals(expected, EVERY_PIECE.toAscii());
        assertEquals(expected, EVERY_PIECE.toString());
    }

    @Test
    void unicodeFromBlacksSide() {
        assertEquals("""
                1  ♖ ♘ ♗ ♕ ♔ · · ·
                2  ♙ · · · · · · ·
                3  · · · · · · · ·
                4  · · · · · · · ·
                5  · · · · · · · ·
                6  · · · · · · · ·
                7  · · · · · · · ♟
                8  · · · ♚ ♛ ♝ ♞ ♜
                   h g f e d c b a
                """, EVERY_PIECE.withOrientation(Color.BLACK).toUnicode());
    }

    @Test
    void coordinatesCanBeLeftOut() {
        assertEquals(". . . . . . . .\n".repeat(8), EMPTY.withCoordinates(false).toAscii());
    }

    @Test
    void checkIsTakenFromThePosition() {
        Diagram check = Diagram.of(Position.fromFen("k7/8/8/8/8/8/8/R6K b"));
        assertEquals(List.of("Check: a8"), legend(check));
        assertEquals(List.of("Check: h1"), legend(check.withCheck(H1)));
        assertEquals(List.of(), legend(check.withoutCheck()));
        assertEquals(List.of(), legend(Diagram.of(Position.initial())));
    }

    @Test
    void textListsWhatItCannotDraw() {
        Diagram diagram = EMPTY.withArrow(A1, A8)
                .withMarks(SquareSet.of(A1, H1))
                .withCheck(B2)
                .withLastMove(Move.parse("e2e4"));
        assertEquals(
                List.of(
                        "Last move: e2-e4",
                        "Check: b2",
                        "Arrow: a1-a8 (green)",
                        "Marked: a1 (green)",
                        "Marked: h1 (green)"),
                legend(diagram));
    }

    @Test
    void aLaterMarkReplacesAnEarlierOneOnTheSameSquares() {
        assertEquals(EMPTY.withMark(A1), EMPTY.withMark(A1, MarkColor.RED).withArrow(A1, A1));
        assertEquals(
                List.of("Arrow: b2-a8 (green)", "Arrow: a1-a8 (blue)"),
                legend(EMPTY.withArrow(A1, A8).withArrow(B2, A8).withArrow(A1, A8, MarkColor.BLUE)));
    }

    @Test
    void takesTheMarksOfAPgnNode() {
        PgnNode node = PgnGame.parse("1. e4 {[%csl Rd5] [%cal Bg1f3]} *")
                .mainLine()
                .nodes()
                .get(0);
        assertEquals(List.of("Marked: d5 (red)", "Arrow: g1-f3 (blue)"), legend(EMPTY.withMarks(node.marks())));
    }

    @Test
    void diagramsAreValues() {
        assertEquals(EMPTY.withMark(A1), EMPTY.withMark(A1));
        assertEquals(EMPTY.withMark(A1).hashCode(), EMPTY.withMark(A1).hashCode());
        for (Diagram other :
                List.of(EVERY_PIECE, EMPTY.withSize(1), EMPTY.withSquareColors("#fff", "#000"), EMPTY.withMark(A1))) {
            assertNotEquals(EMPTY, other);
            assertNotEquals(EMPTY.hashCode(), other.hashCode());
        }
    }

    @Test
    void squaresTakeColors() throws Exception {
        Diagram brown =
                EMPTY.withSquareColors("#F0D9B5", "#b86").withCoordinates(false).withSize(9);
        assertEquals(
                EMPTY.withCoordinates(false)
                        .withSize(9)
                        .toSvg()
                        .replace("#f1e7d0", "#f0d9b5")
                        .replace("#87a5a8", "#b86"),
                brown.toSvg());
        assertEquals(brown, Serialization.copy(brown, Diagram.class));
    }

    @Test
    void nothingButAColorGetsIntoTheSvg() {
        for (String text : List.of("", "#12345", "#fff\"/><g", "#fff' x='", "url(#a)", "#fff\n<g>")) {
            assertThrows(NotationException.class, () -> EMPTY.withSquareColors(text, "#000"));
            assertThrows(NotationException.class, () -> EMPTY.withSquareColors("#fff", text));
        }
    }

    @Test
    void sizeMustBePositive() {
        assertEquals(
                "A diagram is at least 1 pixel wide, not 0",
                assertThrows(IllegalArgumentException.class, () -> EMPTY.withSize(0))
                        .getMessage());
    }

    private static List<String> legend(Diagram diagram) {
        return diagram.toAscii().lines().skip(9).toList();
    }

    private static List<String> linesBelowTheBoard(Diagram diagram) {
        return diagram.toAscii().lines().skip(9).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/1K5R w H, b1h1, b1-g1",
        "1r4k1/8/8/8/8/8/8/4K3 b b, g8b8, g8-c8",
        "4k3/8/8/8/8/8/8/5KR1 w G, f1g1, f1-g1",
        "4k3/8/8/8/8/8/8/4K2R w K, e1g1, e1-g1",
        "4k3/8/8/8/8/8/8/R5K1 w -, a1f1, a1-f1",
    })
    void castlingIsShownOnTheKingsSquares(String fen, String uci, String shown) {
        Position before = Position.fromFen(fen);
        Move move = Move.parse(uci);
        Diagram after = Diagram.of(before.apply(move));
        assertEquals(List.of("Last move: " + shown), linesBelowTheBoard(after.withLastMove(move)));
        assertEquals(after.withLastMove(move), after.withLastMove(before, move));
    }

    @Test
    void thePositionBeforeShowsACastlingWhoseRookStays() {
        Position before = Position.fromFen("4k3/8/8/8/8/8/8/1K3R2 w F");
        Move move = Move.parse("b1f1");
        assertEquals(
                List.of("Last move: b1-g1"),
                linesBelowTheBoard(Diagram.of(before.apply(move)).withLastMove(before, move)));
    }

    @Test
    void pocketsAndRemainingChecksAreShown() {
        Diagram crazyhouse = Diagram.of(Position.fromFen(Variant.CRAZYHOUSE, "4k3/8/8/8/8/5N2/8/4K3[PPQ] b"))
                .withLastMove(Move.parse("N@f3"));
        assertEquals(
                List.of("White's pocket: Q P P", "Black's pocket: empty", "Last move: N@f3"),
                linesBelowTheBoard(crazyhouse));
        String svg = crazyhouse.withCoordinates(false).toSvg();
        assertTrue(svg.contains("height=\"500\" viewBox=\"0 -100 800 1000\""), svg);
        assertTrue(svg.contains("translate(160 800)") && svg.contains(">2</text>"), svg);
        assertEquals(
                List.of("Checks to give: White 1, Black 3"),
                linesBelowTheBoard(Diagram.of(Position.fromFen(Variant.THREE_CHECK, "4k3/8/8/8/8/8/8/4K3 w - - 1+3"))));
    }
}
