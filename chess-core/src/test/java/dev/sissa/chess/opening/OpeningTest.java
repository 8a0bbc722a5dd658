package dev.sissa.chess.opening;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest {
    private static Optional<String> reached(String line) {
        return Opening.reachedIn(Game.start().play(line).positions()).map(Opening::toString);
    }

    @Test
    void aGameIsNamedAfterItsLastNamedPosition() {
        assertEquals(Optional.of("C60 Ruy Lopez"), reached("e4 e5 Nf3 Nc6 Bb5 h5 a4"));
        assertEquals(Optional.of("C60 Ruy Lopez"), reached("Nf3 Nc6 e3 e6 Bb5 e5 e4"));
        assertEquals(Optional.empty(), reached(""));
        assertEquals(Optional.empty(), Opening.reachedIn(List.of()));
        assertEquals(
                Optional.of("B20"),
                Opening.at(Game.start().play("e4 c5").position()).map(Opening::eco));
        assertEquals(Optional.empty(), Opening.at(Game.start().play("e4 c5 Ba6").position()));
    }

    @Test
    void everyLineLeadsToItsOpening() {
        List<Opening> all = Opening.byEco("");
        assertEquals(3807, all.size());
        for (Opening opening : all) {
            assertEquals(
                    Optional.of(opening),
                    Opening.reachedIn(Game.start().play(opening.moves()).positions()));
            assertTrue(opening.eco().matches("[A-E]\\d\\d"));
        }
    }

    @Test
    void findsByCode() {
        assertEquals(
                "B90 Sicilian Defense: Najdorf Variation",
                Opening.byEco(" b90 ").get(0).toString());
        assertEquals(List.of(), Opening.byEco("F"));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "najdorf, Sicilian Defense: Najdorf Variation",
                "Gruenfeld defence, Grünfeld Defense",
                "GRUNFELD DEFENSE, Grünfeld Defense",
                "kings gambit, King's Gambit",
                "Queen’s Gambit Declined, Queen's Gambit Declined",
                "caro kann, Caro-Kann Defense"
            })
    void findsByNameAsPeopleTypeIt(String words, String first) {
        assertEquals(first, Opening.byName(words).get(0).name());
    }

    @Test
    void findsNothingByPartOfAWordOrByNone() {
        assertEquals(List.of(), Opening.byName("najd"));
        assertEquals(List.of(), Opening.byName("испанская"));
    }

    @Test
    void noNameHasAStrayDigitOrSpace() {
        assertEquals(
                Optional.of("E14 Queen's Indian Defense: Spassky System"),
                reached("d4 Nf6 c4 e6 Nf3 b6 e3 Bb7 Bd3 c5"));
        Pattern stray = Pattern.compile("\\p{Ll}{4}\\d|^ | $| {2}");
        assertEquals(
                List.of(),
                Opening.byEco("").stream()
                        .map(Opening::name)
                        .filter(stray.asPredicate())
                        .toList());
    }
}
