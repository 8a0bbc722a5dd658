package dev.sissa.chess.pgn;

import static dev.sissa.chess.pgn.Reading.outline;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameBoundsTest {
    private static final String A = "[Event \"A\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n";
    private static final String B = "[Event \"B\"]\n\n1. d4 *\n";
    private static final List<String> BOTH = List.of("A|e2e4 e7e5|1-0", "B|d2d4|*");

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", " ", "", "\n\n\n", "\u00A0\n\t", "\n% escaped {\n"})
    void anyLineEndWillDo(String lineEnd) {
        assertEquals(BOTH, outline((A + B).replace("\n", lineEnd)));
    }

    @Test
    void invisibleCharactersChangeNothing() {
        assertEquals(BOTH, outline("\uFEFF" + A + "\u001A\uFEFF" + B + "\u001A"));
        assertEquals(BOTH, outline((A + B).replace(' ', '\u00A0')));
        assertEquals(BOTH, outline((A + B).replace(" ", " \u200B")));
        assertEquals(List.of("v 1...c5|e2e4 e7e5|*"), outline("\uFEFF[Event \"v 1...c5\"]\n\n1. e4 e5 *\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "My games\n",
                "Title ",
                "1972 World Championship (Fischer {w\n",
                "1. Tal - Botvinnik 1-0\n2. Fischer - Spassky 0-1\n",
                "*** [My collection] ***\n-----\n",
                "[My collection]\n",
                "1-0 in twenty moves\n",
                "1.e4 for beginners (part 2\n",
                "{ a comment }\n; another\n",
                "Партии\n"
            })
    void textBeforeTagsIsIgnoredWithAWarning(String title) {
        assertEquals(BOTH, outline(title + A + B));
        assertEquals(1, PgnGame.parse(title + A).warnings().size());
    }

    @Test
    void textElsewhereIsIgnoredOnlyWhereItCannotBeAGame() {
        assertEquals(BOTH, outline(A + "Second file\n" + B));
        assertEquals(
                List.of(new PgnWarning(1, 1, "Title", "text before the game is ignored")),
                PgnGame.parse("Title\nmore\n1. e4 *").warnings());
        assertEquals(List.of("?|e2e4|*", "#2 2:1 1. P-K4 *", "?|d2d4|*"), outline("1. e4 *\n1. P-K4 *\n1. d4 *"));
        assertEquals(List.of("?||*", "#2 2:7 oops", "B|d2d4|*"), outline("*\n1. e4 oops\n" + B));
        assertEquals(List.of("#1 1:1 no chess here"), outline("no chess here\nnor here"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\n", "\uFEFF", "% note", "; note"})
    void anEmptyInputHoldsNoGame(String text) {
        assertEquals(List.of(), outline(text));
    }

    @Test
    void aResultMayBeMissing() {
        assertEquals(BOTH, outline(A + B.replace("*", "")));
        assertEquals(List.of("?|e2e4|*", "B|d2d4|*"), outline("1. e4\n" + B));
        assertEquals(List.of("A|e2e4|*", "?|d2d4|*"), outline("[Event \"A\"] e4 [White \"w\"] d4"));
    }

    @Test
    void tagsMayBeMissing() {
        assertEquals(List.of("?|e2e4|1-0", "?|d2d4|0-1", "?||*"), outline("1. e4 1-0 d4 0-1\n*"));
        assertEquals(List.of("?|e2e4 e7e5|*", "?|d2d4 d7d5|*"), outline("1. e4 e5\n\n1. d4 d5"));
    }

    @Test
    void otherOnesStartNoGame() {
        assertEquals(List.of("?|e2e4 e7e5|*"), outline("1. e4\n1. ... e5"));
        assertEquals(List.of("?|e2e4 e7e5 g1f3|*"), outline("1. e4 e5 1. Nf3"));
        assertEquals(List.of("?|e2e4 e7e5 (c7c5 ...)|*"), outline("1. e4 e5 (\n1... c5)"));
    }

    @Test
    void aGameMayHaveNoMoves() {
        assertEquals(List.of("A||*", "B|d2d4|*"), outline("[Event \"A\"]\n\n*\n\n" + B));
        assertEquals(List.of("A||*", "B|d2d4|*"), outline("[Site \"s\"][Event \"A\"]\n\n" + B));
        assertEquals(List.of("?||*", "?|e2e4|*"), outline("[White \"a\"]\n\n[White \"b\"][WhiteElo \"1\"] 1. e4"));
    }

    @Test
    void blankLinesAndCommentsEndNothing() {
        assertEquals(List.of("A|{c} e2e4 e7e5|*"), outline("[Event \"A\"] ;c\n\n[Site \"s\"]\n\n\n1. e4\n\n\ne5 *"));
    }

    @Test
    void aCommentAfterTheResultStaysWithItsGame() {
        assertEquals(List.of("?|e2e4 {a} {b}|*", "B|d2d4 {c}|*"), outline("1. e4 * {a}\n\n{b}\n" + B + ";c"));
        assertEquals(List.of("?|e2e4 {a}|*", "?|{b} d2d4|*"), outline("1. e4 * {a}\n{b} 1. d4 *"));
    }

    @Test
    void movesAfterAResultAreAnError() {
        assertEquals(List.of("?|e2e4 e7e5|*", "#2 1:12 2. Nf3 *"), outline("1. e4 e5 * 2. Nf3 *"));
    }

    @Test
    void aLongFileIsReadAcrossEveryRefill() {
        List<String> games = outline((A + "{é 😀}" + B).replace("\n", "\r\n").repeat(3000) + "1. e5");
        assertEquals(3, games.stream().distinct().count());
        assertEquals("#6001 24001:4 e5", games.get(6000));
    }
}
