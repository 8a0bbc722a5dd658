package dev.sissa.chess.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.InvalidPositionException;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpdReadingTest {
    private static final String ROOKS = "4k3/8/8/8/8/8/4K3/R6R w - -";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' 0 1 ;D1 33 ;D2 120'         | D1 33; D2 120;
            ;D1 33;;D2 0120;              | D1 33; D2 120;
            ' 3 9 bm Ra8'                 | bm Ra8+; fmvn 9; hmvc 3;
            ' 3;fmvn 9'                   | fmvn 9; hmvc 3;
            ' 3 9 hmvc 3; fmvn 9'         | fmvn 9; hmvc 3;
            ' hmvc 2147483647; fmvn 0'    | hmvc 2147483647;
            '\tbm\u00A0 a1a8 ,Rh8!, Kd2,Kf2 ;' | bm Ra8+ Rh8+ Kd2 Kf2;
            ' pv 1. Ra8 Kd7 2. Rh7'       | pv Ra8+ Kd7 Rh7+;
            ' am a1a2; pm a1a3; sm a1a4'  | am Ra2; pm Ra3; sm Ra4;
            ' id WAC  001; c9 1-0'        | c9 "1-0"; id "WAC 001";
            ' id “a; "b"”'                | id "a; \\"b\\"";
            ' c0 "C:\\temp \\\\ \\""'     | c0 "C:\\\\temp \\\\ \\"";
            ' draw_offer ; ce "+5"'       | ce +5; draw_offer;
            """)
    void readsOperationsAsSuitesWriteThem(String typed, String written) {
        assertEquals(ROOKS + " " + written, Epd.parse(ROOKS + typed).toEpd());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' id "open;'           | EPD record         | 31 | this quote is never closed
            ' id "a" bm Ra8;'      | EPD record         | 34 | expected a semicolon after the closing quote; inside a string write \\"
            ' Own "a"b";'          | EPD record         | 35 | inside a string write \\"
            ' id a; id b;'         | EPD record         | 34 | id is given twice
            ' ;20 ;400'            | EPD record         | 29 | expected an opcode, such as bm, id or D1
            ' ;D1:20'              | EPD record         | 29 | expected an opcode, such as bm, id or D1
            ' 0 1 hmvc 5'          | EPD record         | 38 | hmvc or fmvn contradicts the counters of the FEN; remove one or the other
            ' 0 1 fmvn 5'          | EPD record         | 38 | remove one or the other
            ' ;D1 20 D2 400'       | EPD operation D1   | 0  | expected one whole number from 0 to 9223372036854775807, then a semicolon
            ' ;D3 8,902'           | EPD operation D3   | 0  | then a semicolon
            ' hmvc -1'             | EPD operation hmvc | 0  | from 0 to 2147483647, then a semicolon
            ' fmvn 2147483648'     | EPD operation fmvn | 0  | from 0 to 2147483647, then a semicolon
            ' -1 1'                | FEN halfmove clock | 28 | expected a whole number that is not negative
            ' bm Ra9'              | move               | 2  | expected a rank from 1 to 8
            """)
    void saysWhatCannotBeRead(String typed, String field, int index, String problem) {
        NotationException error = assertThrows(NotationException.class, () -> Epd.parse(ROOKS + typed));
        assertEquals(field, error.field());
        assertEquals(index, error.index());
        assertTrue(error.getMessage().endsWith(problem), error.getMessage());
    }

    @Test
    void aRecordIsOneLine() {
        assertEquals(ROOKS + " ce 1;", Epd.parse("\n" + ROOKS + " ce 1\r\n").toEpd());
        assertEquals(
                33,
                assertThrows(NotationException.class, () -> Epd.parse(ROOKS + " ce 1\n" + ROOKS))
                        .index());
        assertThrows(NotationException.class, () -> Epd.parse(""));
    }

    @Test
    void checksThePositionAndTheMoves() {
        assertThrows(InvalidPositionException.class, () -> Epd.parse("8/8/8/8/8/8/8/8 w - -"));
        assertThrows(IllegalMoveException.class, () -> Epd.parse(ROOKS + " bm Rb2;"));
        assertThrows(AmbiguousMoveException.class, () -> Epd.parse(ROOKS + " am Rd1;"));
    }

    @Test
    void readsChess960RightsAsXFenWhenTheyPlainlyAreOrWhenAsked() {
        String start = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -";
        assertEquals(Position.chess960(0), Epd.parse(start).position());
        String record = "k7/8/8/8/8/8/8/3K3R w K -";
        assertEquals(
                Position.fromFen("k7/8/8/8/8/8/8/3K3R w H"),
                Epd.parseXFen(record).position());
        assertThrows(InvalidPositionException.class, () -> Epd.parse(record));
    }

    @Test
    void readsAVeryLongString() {
        assertEquals(
                Optional.of("a\"".repeat(200_000)),
                Epd.parse(ROOKS + " id \"" + "a\\\"".repeat(200_000) + "\"").id());
    }

    @Test
    void readsAFileAsEditorsSaveIt() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.epd"),
                "\uFEFF# Title\r\n\r\n" + ROOKS + " id é\r\uFEFF" + ROOKS + " id b\n \t\n" + ROOKS + " id c\u001A");
        assertEquals(List.of("é", "b", "c"), names(Epd.readAll(file)));
    }

    @Test
    void namesTheBadLine() throws IOException {
        Path file = Files.writeString(folder.resolve("a.epd"), ROOKS + "\n\n" + ROOKS + " bm Qd1;\n");
        EpdException error = assertThrows(EpdException.class, () -> Epd.readAll(file));
        assertEquals(3, error.line());
        assertInstanceOf(IllegalMoveException.class, error.getCause());
        assertEquals(file + ", line 3: " + error.getCause().getMessage(), error.getMessage());
    }

    @Test
    void guessesNoEncoding() throws IOException {
        Path file = Files.writeString(folder.resolve("a.epd"), ROOKS + " id Réti;", ISO_8859_1);
        assertEquals(List.of("Réti"), names(Epd.readAll(file, ISO_8859_1)));
        assertEquals(
                file + " is not UTF-8 text. Convert it, or name its encoding in Epd.readAll(file, charset)",
                assertThrows(IOException.class, () -> Epd.readAll(file)).getMessage());
    }

    private static List<String> names(List<Epd> records) {
        return records.stream().map(epd -> epd.id().orElseThrow()).toList();
    }
}
