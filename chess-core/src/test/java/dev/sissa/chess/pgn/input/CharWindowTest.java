package dev.sissa.chess.pgn.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CharWindowTest {
    private static CharWindow window(String text, int mostKept) {
        return new CharWindow(
                Characters.of(new StringReader(text)), Location.START, mostKept, badBytes -> fail(badBytes.toString()));
    }

    @Test
    void aRunEndsAtTheFirstCharacterBeyondAscii() throws IOException {
        assertEquals(2, window("ab\u0080c", 10).run(CharWindow.ascii(c -> true)));
    }

    @ParameterizedTest
    @ValueSource(ints = {20_999, 21_000})
    void aPatternIsSeenWhereverTheWindowEndsAndTheTextIsKeptUpToItsLimit(int mostKept) throws IOException {
        String text = "abcdefg".repeat(3_000);
        CharWindow window = window(text, mostKept);
        Pattern word = Pattern.compile("abcdefg");
        for (int i = 0; i < 3_000; i++) {
            assertTrue(window.isAt(word));
            window.skip(7);
        }
        assertEquals(CharWindow.END, window.peek());
        assertEquals(mostKept < text.length() ? null : text, window.keptUntil(window.offset()));
    }

    @Test
    void theLocatorFindsThePlacesThatTheWindowCounts() throws IOException {
        String text = "\uFEFFa\r\n\rb c\n\n\uFEFFd\uFEFFe";
        CharWindow window = window(text, 100);
        Locator locator = new Locator(text, Location.START);
        while (window.peek() != CharWindow.END) {
            assertEquals(window.location(), locator.locate((int) window.offset()));
            window.take();
        }
        assertEquals(new Location(5, 3, 1), locator.locate(5));
    }
}
