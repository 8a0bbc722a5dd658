package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import java.io.StringReader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TagValuesTest {
    private static PgnGame with(String name, String value) {
        return PgnGame.parse("*").withTag(name, value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "?", "-", " – "})
    void nothingIsEmpty(String text) {
        assertEquals(OptionalInt.empty(), with("WhiteElo", text).rating(Color.WHITE));
        assertEquals(Optional.empty(), with("Date", text).date());
        assertEquals(Optional.empty(), with("TimeControl", text).timeControl());
        assertEquals(Optional.empty(), with("Termination", text).termination());
    }

    @ParameterizedTest
    @CsvSource({"2785, 2785", "' 1500? ', 1500", "0950, 950", "0, -1", "unrated, -1", "99999999999, -1", "-5, -1"})
    void readsARating(String text, int rating) {
        assertEquals(rating, with("BlackElo", text).rating(Color.BLACK).orElse(-1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2024.03.09|2024.03.09",
                "2024.??.??|2024.??.??",
                "????.03.09|????.03.09",
                "19??.02.29|????.02.29",
                "2024|2024.??.??",
                "2024-3|2024.03.??",
                "2024/3/9|2024.03.09",
                "20240309|2024.03.09",
                "2024.00.00|2024.??.??",
                "25.12.2024|2024.12.25",
                "12/25/2024|2024.12.25",
                "03/03/2024|2024.03.03",
                "??.??.2024|2024.??.??",
                "9 March 2024|2024.03.09",
                "Sept. 3rd, 2024|2024.09.03",
                "May 2024|2024.05.??",
                "2024. 3. 9.|2024.03.09"
            })
    void readsADateAsPeopleTypeIt(String text, String standard) {
        assertEquals(standard, with("Date", text).date().orElseThrow().toString());
    }

    @ParameterizedTest
    @CsvSource({
        "03/04/2024, can mean 2024.04.03 or 2024.03.04",
        "2023.02.29, expected",
        "2024.13.01, expected",
        "24.03.09, expected",
        "1.2.3.2024, expected",
        "ma 2024, expected",
        "soon, expected"
    })
    void guessesNoDate(String text, String cause) {
        assertEquals(Optional.empty(), with("Date", text).date());
        assertTrue(assertThrows(NotationException.class, () -> PgnDate.parse(text))
                .getMessage()
                .contains(cause));
    }

    @Test
    void datesSortAndConvert() {
        List<PgnDate> dates = Stream.of("1999.12.31", "2024", "2024.03", "2024.03.09")
                .map(PgnDate::parse)
                .toList();
        assertEquals(dates, new ArrayList<>(new TreeSet<>(dates)));
        assertEquals(Optional.of(LocalDate.of(2024, 3, 9)), dates.get(3).toLocalDate());
        assertEquals(Optional.empty(), dates.get(2).toLocalDate());
        assertEquals(
                List.of(OptionalInt.of(2024), OptionalInt.empty()),
                List.of(dates.get(2).year(), PgnDate.parse("????.03.09").year()));
    }

    @Test
    void anEntryHasTheValuesWithoutPlayingItsMoves() {
        String text =
                "[UTCDate \"2025.05.01\"] [TimeControl \"60+1\"] [BlackTimeControl \"30\"] [Termination \"Tal won\"] 1. Ke5 *";
        PgnEntry entry =
                PgnReader.of(new StringReader(text)).entries().findFirst().orElseThrow();
        assertEquals("2025.05.01", entry.date().orElseThrow().toString());
        assertEquals("60+1 vs 30", entry.timeControl().orElseThrow().toString());
        assertEquals("Tal won", entry.termination().orElseThrow().toString());
        assertEquals(Optional.empty(), with("TimeControl", "5|0").timeControl());
    }

    @Test
    void aDateIsBuiltFromItsPartsAndGivesThem() {
        PgnDate july = PgnDate.parse("1972.07.??");
        assertEquals(List.of(OptionalInt.of(7), OptionalInt.empty()), List.of(july.month(), july.day()));
        assertEquals(PgnDate.parse("1972.07.11"), PgnDate.of(LocalDate.of(1972, 7, 11)));
        assertEquals(OptionalInt.of(11), PgnDate.parse("1972.07.11").day());
        assertThrows(IllegalArgumentException.class, () -> PgnDate.of(LocalDate.of(10_000, 1, 1)));
    }
}
