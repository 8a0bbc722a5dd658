package dev.sissa.chess.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingsTest {
    @Test
    void theCharacterClassesAgreeWithTheMethods() {
        Pattern blank = Pattern.compile("[" + Blanks.CLASS + "]");
        Pattern dash = Pattern.compile("[" + Dashes.CLASS + "]");
        for (int c = 0; c <= Character.MAX_VALUE; c++) {
            String text = String.valueOf((char) c);
            assertEquals(Blanks.isBlank(c), blank.matcher(text).matches(), text);
            assertEquals(Dashes.isDash(c), dash.matcher(text).matches(), text);
        }
        assertFalse(Blanks.isBlank(-1));
    }

    @Test
    void strippingLeavesTheInsideAlone() {
        assertEquals("a b", Blanks.strip("\uFEFF\u00A0a b\u200B\r\n\0\u001A"));
        assertEquals("", Blanks.strip(" \t"));
    }

    @ParameterizedTest
    @CsvSource({
        "1-0, 1-0,",
        "1:0, 1-0,",
        "0 – 1, 0-1,",
        "½-½, 1/2-1/2,",
        "1/2, 1/2-1/2,",
        "' * ', *,",
        "0-0,, 0-0",
        "½:0,, 1/2-0",
        "0−1/2,, 0-1/2",
        "1-1,,",
        "1-1/2,,",
        "0-0-0,,",
        "'',,"
    })
    void aScoreIsAResultAForfeitOrNeither(String text, String result, String forfeit) {
        assertEquals(result, Results.standardSpelling(text));
        assertEquals(forfeit, Results.forfeitSpelling(text));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "e4??±→; e4; [4, 16, 40]",
                "Nf3‼; Nf3; [3]",
                "Qh5+!; Qh5; [1]",
                "Qh5++−; Qh5; [18]",
                "+--; ''; [20]",
                "e4--+; e4; [21]",
                "---+; --; [19]",
                "e8N; e8N; []",
                "e8=Q#; e8=Q; []",
                "N; N; []",
                "<>; <>; []",
                "O–O~; O–O; [13]",
                "=/∞; ''; [44]"
            })
    void symbolsComeOffTheEndOfAWord(String word, String move, String nags) {
        assertEquals(move, Annotations.split(word).move());
        assertEquals(nags, Annotations.split(word).nags().toString());
    }

    @Test
    void symbolsInLettersAreToldApart() {
        assertEquals(146, Annotations.nagOf("N"));
        assertEquals(201, Annotations.nagOf("D"));
        assertEquals(Annotations.NONE, Annotations.nagOf("Q"));
        assertTrue(Annotations.isLetters("N"));
        assertFalse(Annotations.isLetters("Q"));
        assertFalse(Annotations.isLetters("Δ"));
    }
}
