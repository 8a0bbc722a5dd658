package dev.sissa.chess.pgn;

import static dev.sissa.chess.pgn.Reading.error;
import static dev.sissa.chess.pgn.Reading.outline;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.InvalidPositionException;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.notation.AmbiguousMoveException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingErrorTest {
    private static final String NEXT = "[Event \"B\"]\n\n1. d4 d5 2. c4 *\n";
    private static final String NEXT_READ = "B|d2d4 d7d5 c2c4|*";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 2. Ke3 *          | 13 | Ke3  | Illegal move Ke3
            1. e4 e5 2. Sf3 Sc6 *      | 13 | Sf3  | expected a piece
            1. e4 foo *                | 7  | foo  | Cannot read the move
            1. e4 [%clk 0:01:00] *     | 7  | [%clk | Cannot read the move
            1. e4 } e5 *               | 7  | }    | Cannot read the move
            1. e4 (1. d5) {* 1-0} e5   | 11 | d5   | Illegal move d5
            1. e5 {open                | 4  | e5   | Illegal move e5
            1. e4 {open 1-0            | 7  | {    | not closed by } before the next game, on line 5
            1. e4 (1. d4 (1. c4) *     | 7  | (    | the variation is not closed
            1. e4 (1. d4               | 7  | (    | the variation is not closed
            1. e4 ) e5 *               | 7  | )    | no variation is open
            (1. d4) 1. e4 *            | 1  | (    | replaces the move before it, and there is none
            1. e4 $256 *               | 7  | $256 | expected a NAG from $0 to $255
            1. e4 $ *                  | 7  | $    | expected a NAG
            1. e4 d5 2. exd5 e.p. *    | 18 | e.p. | no en passant capture
            1. e4 f5 2. Qh5+ -- *      | 18 | --   | null move: the king is in check
            [Site s] [Round "1"] e4 *  | 1  | [Site | expected a tag of the form
            ["s"] e4 *                 | 1  | [    | expected a tag of the form
            [Site "s]                  | 1  | [Site | the tag is not closed
            [Variant "Losers"] e5 *    | 1  | Losers | this variant is not supported
            [FEN "8/8"] e4 *           | 1  | 8/8  | Cannot read the FEN
            """)
    void aBadGameSaysWhereAndTheNextIsRead(String text, int column, String token, String problem) {
        String file = "[Event \"A\"]\n\n" + text + "\n\n" + NEXT;
        assertEquals(List.of("#1 3:" + column + " " + token, NEXT_READ), outline(file));
        String message = error(file).getMessage();
        assertTrue(message.startsWith("Game 1, line 3, column " + column + ", at \"" + token + "\": "), message);
        assertTrue(message.contains(problem), message);
    }

    @Test
    void theCauseIsTheErrorOfTheMove() {
        assertInstanceOf(IllegalMoveException.class, error("1. e5").getCause());
        assertInstanceOf(NotationException.class, error("1. Sf3").getCause());
        assertInstanceOf(AmbiguousMoveException.class, error("d4 d5 Nf3 e6 Nd2").getCause());
        assertInstanceOf(
                InvalidPositionException.class,
                error("[FEN \"8/8/8/8/8/8/8/8 w\"]").getCause());
    }

    @Test
    void linesAreCountedUnderEveryLineEnd() {
        assertEquals(List.of("#1 5:2 e4"), outline("\uFEFF1. e4\r\n\r{a\nb}\n\uFEFF e4"));
    }

    @Test
    void anOpenCommentEndsOnlyAtAnEventTagThatBeginsALine() {
        assertEquals(List.of("?|e2e4 {[Event \"x\"] [Site \"y\"]}|*"), outline("e4 { [Event \"x\"]\n[Site \"y\"]}"));
        assertEquals(List.of("#1 1:4 {", NEXT_READ), outline("e4 {\r\uFEFF" + NEXT));
        assertEquals(List.of("?|e2e4|*", "#2 2:1 {", NEXT_READ), outline("e4 *\n{\n" + NEXT));
        assertTrue(error("e4 {").getMessage().endsWith("before the end of the input"));
    }

    @Test
    void aTagBrokenOverTwoLinesMakesNoExtraGame() {
        assertEquals(List.of("#1 1:1 [Event", NEXT_READ), outline("[Event \"A\nB\"]\n[Site \"s\"]\ne4 *\n" + NEXT));
    }

    @Test
    void parseWantsExactlyOneGame() {
        assertEquals(
                "Game 1, line 1, column 1, at \"\": the text holds no game",
                error(" ").getMessage());
        assertTrue(error("e4 * d4 *").getMessage().contains("expected one game"));
        assertEquals("bye", error("e4 * bye").token());
    }

    @Test
    void aLongTokenIsQuotedInPart() {
        PgnException error = error("1. e4 " + "x".repeat(256));
        assertEquals("x".repeat(100), error.token());
        assertTrue(error.getMessage().endsWith("limit of 255 characters"));
        assertInstanceOf(
                NotationException.class, error("1. e4 " + "x".repeat(255)).getCause());
    }
}
