package dev.sissa.chess.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.tactics.Tactics;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class SvgTest {
    private static final Diagram OPERA_GAME = Diagram.of(
                    Position.fromFen("rn2kb1r/p3qppp/5n2/1B2p1B1/4P3/1Q6/PPP2PPP/R3K2R b KQkq - 0 11"))
            .withLastMove(Move.parse("c4b5"))
            .withArrow(Square.B8, Square.D7)
            .withArrow(Square.E1, Square.C1, MarkColor.BLUE)
            .withMark(Square.F6, MarkColor.RED);

    @Test
    void thePicturesInTheDocsAreWhatTheLibraryDraws() throws IOException {
        assertPicture("board.svg", OPERA_GAME);

        Position position = Position.fromFen("r1b1kbnr/pp1p1ppp/2n2q2/1N2p3/4P3/8/PPP2PPP/RNBQKB1R w");
        Move fork = Move.parse("b5c7");
        assertPicture(
                "fork.svg",
                Diagram.of(position.apply(fork))
                        .withLastMove(fork)
                        .withMarks(Tactics.motifs(position, fork).get(0).marks()));
    }

    private static void assertPicture(String name, Diagram diagram) throws IOException {
        Path drawn =
                Files.writeString(Files.createDirectories(Path.of("target")).resolve(name), diagram.toSvg());
        assertEquals(
                Files.readString(Path.of("../docs/images", name)),
                Files.readString(drawn),
                "If the change is meant, copy " + drawn.toAbsolutePath() + " to docs/images");
    }

    @Test
    void isWellFormedAndSized() throws Exception {
        String svg = OPERA_GAME.withSize(240).withCoordinates(false).toSvg();
        Element root = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement();
        assertEquals("http://www.w3.org/2000/svg", root.getNamespaceURI());
        assertEquals("240", root.getAttribute("width"));
        assertEquals("240", root.getAttribute("height"));
        assertEquals("0 0 800 800", root.getAttribute("viewBox"));
        assertEquals(0, root.getElementsByTagName("text").getLength());
    }

    @ParameterizedTest
    @ValueSource(strings = {" id=", " class=", "style", "href", "url(", "<script", "<?xml"})
    void hasNothingThatReachesBeyondItsElement(String construct) {
        assertFalse(OPERA_GAME.toSvg().contains(construct));
    }

    @Test
    void aPlainBoardHasNoDescription() {
        assertFalse(Diagram.of(Setup.empty()).toSvg().contains("<desc>"));
    }

    @Test
    void everythingTurnsWithTheBoard() {
        String svg = OPERA_GAME
                .withOrientation(Color.BLACK)
                .withMark(Square.H1, MarkColor.YELLOW)
                .toSvg()
                .replace('"', '\'');
        for (String part : List.of(
                "<text x='50' y='820' dy='8'>h<",
                "<text x='-20' y='50' dy='8'>1<",
                "<path d='M500 300h100v100h-100zM600 400h100v100h-100z'",
                "<circle cx='350' cy='750' r='49'",
                "<circle cx='50' cy='50' r='45' fill='none' stroke='#e89a00'",
                "<g transform='translate(300 700)'>",
                "translate(650 750) rotate(-153.4)")) {
            assertTrue(svg.contains(part), part);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "ar-EG", "tr-TR", "th-TH-u-nu-thai"})
    void ignoresTheDefaultLocale(String tag) {
        String expected = OPERA_GAME.toSvg() + OPERA_GAME.toAscii();
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertEquals(expected, OPERA_GAME.toSvg() + OPERA_GAME.toAscii());
        } finally {
            Locale.setDefault(before);
        }
    }
}
