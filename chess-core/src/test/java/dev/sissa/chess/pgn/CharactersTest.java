package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.StringReader;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The short cuts for common characters. A wrong one would mostly go unseen, since a slower path reads the rest. */
class CharactersTest {
    private static Cursor cursor(String text) {
        return new Cursor(new StringReader(text), badBytes -> fail(badBytes.toString()));
    }

    private static String matching(IntPredicate test) {
        return IntStream.range(0, 256)
                .filter(test)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    @Test
    void digitsAndLettersAreThoseOfAscii() {
        assertEquals("0123456789", matching(Text::isDigit));
        assertEquals("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", matching(Text::isLetter));
        assertEquals(
                "#+-0123456789:=ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz",
                matching(Tags::isNameCharacter));
    }

    @ParameterizedTest
    @CsvSource({"'Nf3 e5', Nf3", "'abcdefgh ', abcdefgh", "'abcdefghi ', ''", "Nf3, ''", "'Nf3\u0080', ''"})
    void aRunIsPackedOnlyIfItFitsAndIsSeenToEnd(String text, String word) throws IOException {
        Cursor cursor = cursor(text);
        assertEquals(word, Packed.text(cursor.packedRun(Cursor.ascii(Character::isLetterOrDigit))));
    }

    @Test
    void aRunEndsAtTheFirstCharacterBeyondAscii() throws IOException {
        Cursor cursor = cursor("ab\u0080c");
        assertEquals(2, cursor.run(Cursor.ascii(c -> true)));
    }

    @Test
    void aPatternIsSeenWhereverTheWindowEnds() throws IOException {
        int words = 3_000;
        Cursor cursor = cursor("abcdefg".repeat(words));
        Pattern word = Pattern.compile("abcdefg");
        for (int i = 0; i < words; i++) {
            assertTrue(cursor.isAt(word));
            cursor.skip(7);
        }
        assertEquals(Cursor.END, cursor.peek());
    }
}
