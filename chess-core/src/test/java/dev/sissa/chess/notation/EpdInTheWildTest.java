package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.NotationException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EpdInTheWildTest {
    private static final String ROOK = "4k3/8/8/8/8/8/8/R3K3 w - - ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ; bm Ra8 + ; id A.01       | bm | Ra8+
            bm Ra8 +! Kd2 ?, Ra7;      | bm | Ra8+ Kd2 Ra7
            0 1; v=-328                | v  | -328
            c0="a b"; ce=3             | c0 | a b
            c0 "C:\\dir\\";            | c0 | C:\\dir\\
            c0 "C:\\dir\\"; id "x";    | c0 | C:\\dir\\
            c0 "a\\"; b\\\\"; id "x";  | c0 | a"; b\\
            """)
    void readsWhatOtherProgramsWrite(String operations, String opcode, String text) {
        Epd epd = Epd.parse(ROOK + operations + "\0");
        assertEquals(Optional.of(text), epd.text(opcode));
        assertEquals(epd, Epd.parse(epd.toEpd()));
    }

    @Test
    void refusesWhatItCannotKeep() {
        assertThrows(NotationException.class, () -> Epd.parse(ROOK).with("id", "a\uD83D"));
        assertThrows(NotationException.class, () -> Epd.parse(ROOK + "bm 15;"));
    }

    @Test
    void aBadLineCostsOnlyItself(@TempDir Path folder) throws IOException {
        String lines = ROOK + "id 1\n" + ROOK + "bm Qa8\n" + ROOK + "id é\n# é\n" + ROOK + "id 5\n";
        Path file = Files.writeString(folder.resolve("suite.epd"), lines, StandardCharsets.ISO_8859_1);
        List<Long> bad = new ArrayList<>();
        List<Epd> good = Epd.readAll(file, StandardCharsets.UTF_8, error -> bad.add(error.line()));
        assertEquals(
                List.of("1", "5"),
                good.stream().map(epd -> epd.id().orElseThrow()).toList());
        assertEquals(List.of(2L, 3L), bad);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#1", "#-12", "#+3"})
    void aMateSuiteGivesTheDistanceInPlaceOfTheBestMove(String distance) {
        String record = "k7/8/1K6/8/8/8/8/7R w - - bm " + distance + ";";
        Epd epd = Epd.parse(record);
        assertEquals(List.of(), epd.bestMoves());
        assertEquals(distance, epd.text("bm").orElseThrow());
        assertEquals(record, epd.toEpd());
    }
}
