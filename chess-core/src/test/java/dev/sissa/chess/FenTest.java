package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FenTest {
    private static final String ROOKS = "r3k2r/8/8/8/8/8/8/R3K2R";

    @ParameterizedTest
    @ValueSource(
            strings = {
                " w KQkq - 0 1",
                " w KQkq",
                " w KQkq -",
                " w KQkq - 0",
                " w KQkq - 0 0",
                " W qkQK - 00 01",
                " w HAha – 0 1",
                "\tw  KQkq\u00A0-\r\n0 1\n"
            })
    void isReadAsPeopleTypeIt(String rest) {
        assertEquals(
                ROOKS + " w KQkq - 0 1",
                Position.fromFen("\uFEFF " + ROOKS + rest).toFen());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''                             | piece placement   | 0  | rank 8 has 0 squares, not 8",
                "8/8/8/8/8/8/8 w                | piece placement   | 13 | expected 8 ranks, found 7",
                "8/8 w                          | piece placement   | 3  | expected 8 ranks, found 2",
                "8/8/8/8/8/8/8/8/8 w            | piece placement   | 15 | expected 8 ranks, found more",
                "8/7/8/8/8/8/8/8 w              | piece placement   | 3  | rank 7 has 7 squares, not 8",
                "8/8/8p/8/8/8/8/8 w             | piece placement   | 5  | rank 6 has more than 8 squares",
                "8/8/8/44/8/8/8/8 w             | piece placement   | 7  | two digits in a row; write their sum",
                "8/8/8/81/8/8/8/8 w             | piece placement   | 7  | two digits in a row; write their sum",
                "9/8/8/8/8/8/8/8 w              | piece placement   | 0  | expected one of PNBRQK, pnbrqk or 1 to 8, found '9'",
                "8/8/8/8/8/8/8/8 white          | side to move      | 16 | expected w or b",
                "8/8/8/8/8/8/8/8 w Ki           | castling rights   | 19 | expected -, or letters from KQkq, A to H and a to h",
                "8/8/8/8/8/8/8/8 w KH           | castling rights   | 19 | this right is given twice",
                "8/8/8/8/8/8/8/8 w - i3         | en passant square | 20 | expected a file from a to h",
                "8/8/8/8/8/8/8/8 w - e9         | en passant square | 21 | expected a rank from 1 to 8",
                "8/8/8/8/8/8/8/8 w - e3x        | en passant square | 22 | unexpected 'x'",
                "8/8/8/8/8/8/8/8 w - - -1       | halfmove clock    | 22 | expected a whole number that is not negative",
                "8/8/8/8/8/8/8/8 w - - 9 1:     | move number       | 25 | expected a whole number that is not negative",
                "8/8/8/8/8/8/8/8 w - - 0 1 e2e4 | move number       | 26 | unexpected text after the FEN move number",
            })
    void badTextNamesFieldIndexAndProblem(String text, String field, int index, String problem) {
        NotationException error = assertThrows(NotationException.class, () -> Position.fromFen(text));
        assertEquals("FEN " + field, error.field());
        assertEquals(index, error.index());
        assertEquals(text, error.text());
        assertEquals(
                "Cannot read the FEN " + field + " at index " + index + " of \"" + text + "\": " + problem,
                error.getMessage());
    }

    @Test
    void anErrorQuotesOnlyTheNeighbourhoodOfALongText() {
        String text = " ".repeat(500) + "x" + " ".repeat(500);
        String quoted = "\"..." + " ".repeat(100) + "x" + " ".repeat(99) + "...\"";
        assertTrue(assertThrows(NotationException.class, () -> Fen.parse(text))
                .getMessage()
                .contains(quoted));
    }

    @ParameterizedTest
    @CsvSource({
        // placement, then the castling field in FEN, X-FEN and Shredder-FEN
        "r3k2r/8/8/8/8/8/8/R3K2R,   KQkq, KQkq, HAha",
        "r3k2r/8/8/8/8/8/8/R3K2R,   -,    -,    -",
        "r3k2r/8/8/8/8/8/8/1R2K2R,  HBa,  KQq,  HBa",
        "k7/8/8/8/8/8/8/3K1R1R,     F,    F,    F",
        "k7/8/8/8/8/8/8/3K1R1R,     H,    K,    H",
        "rr1k4/8/8/8/8/8/8/7K,      b,    b,    b",
        "rr1k4/8/8/8/8/8/8/7K,      a,    q,    a",
    })
    void dialectsDifferOnlyInTheCastlingField(String placement, String fen, String xFen, String shredder) {
        Position position = Position.fromFen(placement + " w " + shredder);
        assertEquals(placement + " w " + fen + " - 0 1", position.toFen());
        assertEquals(placement + " w " + xFen + " - 0 1", position.toXFen());
        assertEquals(placement + " w " + shredder + " - 0 1", position.toShredderFen());
        assertEquals(position, Position.fromXFen(placement + " w " + xFen));
    }

    @Test
    void aStaleStandardRightNeverTurnsIntoAChess960One() {
        String fen = "k7/8/8/8/8/8/8/3K3R w K - 0 1";
        assertThrows(InvalidPositionException.class, () -> Position.fromFen(fen));
        Setup setup = Fen.parse(fen);
        assertEquals(fen, Fen.format(setup));
        assertEquals(SquareSet.empty(), setup.repaired().castlingRooks());
    }

    @Test
    void aRightWithoutAnyRookStaysStaleInXFen() {
        String fen = "4k3/8/8/8/8/8/8/4K3 w Kq - 0 1";
        assertEquals(fen, Fen.format(Fen.parseXFen(fen)));
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void startposIsTheStartOfTheVariant(Variant variant) {
        assertEquals(Position.initial(variant), Position.fromFen(variant, "startpos"));
        assertEquals(Position.initial(variant), Position.fromFen(variant, "\uFEFFstartpos\u00A0"));
        assertEquals(Position.initial(variant), Position.valueOf(variant.lichessKey() + ": startpos\n"));
    }

    @Test
    void aPlacementAloneHasWhiteToMoveAndNoRights() {
        assertEquals(ROOKS + " w - - 0 1", Position.fromFen(" " + ROOKS + "\n").toFen());
    }

    @Test
    void everyStartOfChess960KeepsItsRightsWhenTheyAreSpelledKQkq() {
        for (int number = 0; number < 960; number++) {
            Position start = Position.chess960(number);
            assertEquals(start, Position.fromFen(start.toXFen()));
        }
    }

    @Test
    void fourMirroredRooksArePlainlyChess960() {
        assertEquals(
                "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w GBgb - 0 1",
                Position.fromFen("1r1k2r1/8/8/8/8/8/8/1R1K2R1 w KQkq").toFen());
    }

    @Test
    void aRightThatMayBeChess960AdvisesXFenBeforeTheRepair() {
        InvalidPositionException error =
                assertThrows(InvalidPositionException.class, () -> Position.fromFen("k7/8/8/8/8/8/8/3K3R w K"));
        assertEquals(
                "Cannot play from k7/8/8/8/8/8/8/3K3R w K - 0 1: the castling right for h1 needs the king on the"
                        + " e-file. If this is Chess960, read it with Position.fromXFen. Setup.repaired() drops stale"
                        + " castling rights and en passant squares",
                error.getMessage());
        assertEquals("the castling right for h1 needs the king on the e-file", error.explanation());
    }

    @ParameterizedTest
    @ValueSource(strings = {"chess960", "fromPosition", "From Position"})
    void lichessSendsXFenUnderTheseNames(String name) {
        String fen = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRRKN b kq - 1 1";

        assertEquals(Position.fromXFen(fen), Position.valueOf(name + ":" + fen));
        assertEquals(Position.initial(), Position.valueOf(name + ":startpos"));
        assertThrows(InvalidPositionException.class, () -> Position.valueOf("standard:" + fen));
    }
}
