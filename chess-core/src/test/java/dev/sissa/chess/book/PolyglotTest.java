package dev.sissa.chess.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.testing.Positions;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolyglotTest {
    /** All but the first are the test keys of the format's description. */
    @ParameterizedTest
    @CsvSource({
        "6add2d59f64624a4, g2g3",
        "463b96181691fc9c, g1f3 g8f6 f3g1 f6g8",
        "823c9b50fd114196, e2e4",
        "0756b94461c50fb0, e2e4 d7d5",
        "662fafb965db29d4, e2e4 d7d5 e4e5",
        "22a48b5a8e47ff78, e2e4 d7d5 e4e5 f7f5",
        "652a607ca3f242c1, e2e4 d7d5 e4e5 f7f5 e1e2",
        "00fdd303c946bdd9, e2e4 d7d5 e4e5 f7f5 e1e2 e8f7",
        "3c8123ea7b067637, a2a4 b7b5 h2h4 b5b4 c2c4",
        "5c3f9b829b279560, a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3"
    })
    void goldenKeys(String key, String moves) {
        assertEquals(Long.parseUnsignedLong(key, 16), Polyglot.key(Positions.play(Position.initial(), moves)));
    }

    @Test
    void enPassantCountsEvenIfThePawnIsPinned() {
        assertNotEquals(key("4r2k/8/8/3pP3/8/8/8/4K3 w - -"), key("4r2k/8/8/3pP3/8/8/8/4K3 w - d6"));
    }

    @Test
    void enPassantDoesNotCountForOtherAttackers() {
        assertEquals(key("7k/2p5/8/3p4/4N3/8/8/4K3 w - -"), key("7k/2p5/8/3p4/4N3/8/8/4K3 w - d6"));
    }

    @Test
    void aChess960RightCountsByItsWing() {
        long kingside = key("k7/8/8/8/8/8/8/4K2R w K") ^ key("k7/8/8/8/8/8/8/4K2R w -");
        assertEquals(kingside, key("k7/8/8/8/8/8/8/1KR4R w C") ^ key("k7/8/8/8/8/8/8/1KR4R w -"));
    }

    /** The checksum was computed from the table in the format's description. */
    @Test
    void everyNumberOfTheTableIsInItsPlace() {
        LongStream.Builder table = LongStream.builder();
        for (PieceType type : PieceType.values()) {
            SquareSet.all().forEach(square -> table.add(KeyTable.piece(Piece.of(Color.BLACK, type), square)));
            SquareSet.all().forEach(square -> table.add(KeyTable.piece(Piece.of(Color.WHITE, type), square)));
        }
        for (Color color : Color.values()) {
            table.add(KeyTable.castling(color, CastlingSide.KINGSIDE));
            table.add(KeyTable.castling(color, CastlingSide.QUEENSIDE));
        }
        for (Square square : SquareSet.rank(2)) {
            table.add(KeyTable.enPassant(square));
        }
        table.add(KeyTable.whiteToMove());
        assertEquals(0x9d79d68efbdc91b2L, table.build().reduce(0, (sum, number) -> 31 * sum + number));
    }

    private static long key(String fen) {
        return Polyglot.key(Position.fromFen(fen));
    }
}
