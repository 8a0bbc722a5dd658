package dev.sissa.chess.pgn;

import static dev.sissa.chess.pgn.Reading.outline;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PGN that was typed by hand, or has been through a word processor. */
class ProcessedTextTest {
    private static final String GAME = "[Event \"B\"]\n1. d4 *\n";

    @ParameterizedTest
    @ValueSource(strings = {"twic1500.pgn", "Round1", "Game1: Tal 1-0", "Page2 of 3 *", "1. Match3"})
    void aTitleWithASquareInAWordIsNoGame(String title) {
        assertEquals(List.of("B|d2d4|*", "B|d2d4|*"), outline((title + "\n" + GAME).repeat(2)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nf3", "♘f3", "Ng1–f3", "N-f3", "Ngf3", "N1f3", "g1f3"})
    void anyFormOfAMoveBeginsAGame(String move) {
        assertEquals(List.of("?|g1f3|*", "B|d2d4|*"), outline(move + "\n" + GAME));
    }

    @ParameterizedTest
    @CsvSource({"1 - 0, 1-0", "0 – 1, 0-1", "1/2 - 1/2, 1/2-1/2", "½\u00A0:\u00A0½, 1/2-1/2"})
    void aResultMayHaveSpaces(String written, String result) {
        assertEquals(List.of("?|e2e4|" + result, "?|d2d4|" + result), outline("e4 " + written + " d4 " + written));
    }

    @Test
    void aNumberBeforeANullMoveIsNoResult() {
        assertEquals(2, PgnGame.parse("1 -- e5").mainLine().nodes().size());
    }

    @Test
    void quotesMayBeCurly() {
        PgnGame game = PgnGame.parse("[Event “The “Big” one”] [Site „s“]\n[White ”w\"] e4");
        assertEquals(PgnGame.parse("[Event \"The “Big” one\"][Site \"s\"][White \"w\"] e4"), game);
        assertEquals(List.of(), game.warnings());
        assertEquals("a”] b", PgnGame.parse("[Site \"a”] b\"]").tags().get("Site"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[Event\u00A0\"B\"]", "[Event “B”]"})
    void anOpenCommentSwallowsNoGame(String tag) {
        assertEquals(List.of("#1 1:4 {", "B|d2d4 {c}|*"), outline("e4 {open\n" + tag + "\n1. d4 {c} *"));
    }

    @Test
    void utf16WithoutAByteOrderMarkIsNamed() {
        String misread = new String(GAME.getBytes(StandardCharsets.UTF_16LE), StandardCharsets.UTF_8);
        String message = Reading.error(misread).getMessage();
        assertTrue(message.contains("UTF-16") && message.endsWith("PgnReader.open(path, charset)"), message);
    }
}
