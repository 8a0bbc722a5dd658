package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.testing.Positions;
import java.util.Arrays;
import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bytes in these tables are in users' databases: rows may be added, but never changed. */
class PackedFormTest {
    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 | 01 ffff00000000ffff c124521c0000000066666666c78ab87c 00 00 01
        4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1                         | 01 1000000010000010 5db0 01 00 01
        4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 128                      | 01 1000001800000010 5d0b 00 00 8001
        kr6/8/8/8/8/8/8/3K1R1R w Fb - 127 300                    | 01 03000000000000a8 5c3bc0 00 7f ac02
        k7/8/8/8/8/8/8/K7 b - - 2147483647 2147483647            | 01 0100000000000001 5b 01 ffffffff07 ffffffff07
        """)
    void positionsPackToTheseBytes(String fen, String hex) {
        assertArrayEquals(bytes(hex), Position.fromFen(fen).toBytes());
        assertEquals(fen, Position.fromBytes(bytes(hex)).toFen());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                                             | at byte 0, the bytes end before the version is complete
        03                                             | at byte 0, version 3 is unknown; the bytes are something else, or from a later release
        01 01000000000000                              | at byte 1, the bytes end before the set of squares is complete
        01 0100000000000001                            | at byte 9, the bytes end before the list of pieces is complete
        01 0100000000000001 5e 00 00 01                | at byte 9, the piece code 14 cannot stand for a8
        01 0100000000000101 5cb0 00 00 01              | at byte 9, the piece code 12 cannot stand for a2
        01 0100000000000001 5b 02 00 01                | at byte 10, the side to move is 2, not from 0 to 1
        01 0100000000000001 5b 00 8080808008 01        | at byte 11, the halfmove clock is 2147483648, not from 0 to 2147483647
        01 0100000000000001 5b 00 808080808080808080 01 | at byte 11, the halfmove clock is too long
        01 0100000000000001 5b 00 00 00                | at byte 12, the move number is 0, not from 1 to 2147483647
        01 0100000000000001 5b 00 8000 01              | at byte 11, no release writes this byte here
        01 1000000010000010 5db1 01 00 01              | at byte 10, no release writes this byte here
        01 0100000000000001 5b 00 00 01 00             | at byte 13, more bytes follow the end
        01 0100000000000001 53 00 00 01                | R7/8/8/8/8/8/8/K7 w - - 0 1 is unplayable: [Black has no king]
        """)
    void damageIsNamed(String hex, String problem) {
        assertEquals(
                "Cannot read the packed position: " + problem,
                assertThrows(PackedFormException.class, () -> Position.fromBytes(bytes(hex)))
                        .getMessage());
    }

    @Test
    void thirtyTwoPiecesFitThirtyTwoBytesUntilACounterPassesTwoMillion() {
        Setup late = Setup.initial().withHalfmoveClock(2_000_000).withMoveNumber(2_000_000);
        assertEquals(32, Position.of(late).toBytes().length);
    }

    @Property(seed = "1", tries = 500)
    void everyPositionComesBack(@ForAll(supplier = Positions.class) Position position) {
        assertEquals(position, Position.fromBytes(position.toBytes()));
    }

    @Property(seed = "2", tries = 40)
    void damagedBytesAreRefusedOrAnotherPlayablePosition(@ForAll(supplier = Positions.class) Position position) {
        byte[] bytes = position.toBytes();
        for (int bit = 0; bit < 8 * bytes.length; bit++) {
            byte[] damaged = bytes.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            try {
                Position read = Position.fromBytes(damaged);
                assertEquals(read, Position.fromFen(read.toFen()));
                assertArrayEquals(damaged, read.toBytes());
            } catch (PackedFormException refused) {
                assertTrue(refused.getMessage().startsWith("Cannot read the packed position: "));
            }
        }
        for (int length = 0; length < bytes.length; length++) {
            byte[] cut = Arrays.copyOf(bytes, length);
            assertThrows(PackedFormException.class, () -> Position.fromBytes(cut));
        }
    }

    @ParameterizedTest
    @CsvSource({"a1a1,0", "e2e4,1804", "e1g1,388", "a7a8n,7728", "a7a8b,11824", "h2g1r,12687", "h8h8q,20479"})
    void movesPackToTheseNumbers(String uci, short packed) {
        assertEquals(packed, Move.parse(uci).toShort());
        assertSame(Move.parse(uci), Move.fromShort(packed));
    }

    @ParameterizedTest
    @CsvSource({"-32768", "-1", "28672", "32767"})
    void otherNumbersAreNoMoves(short packed) {
        assertEquals(
                "Cannot read the packed move: " + packed + " is not from 0 to 28671",
                assertThrows(PackedFormException.class, () -> Move.fromShort(packed))
                        .getMessage());
    }

    @Test
    void aRepetitionKeyPacksAsItsNormalizedPositionWithoutCounters() {
        Position position = Position.fromFen("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 30");
        byte[] packed = position.repetitionKey().toBytes();
        assertArrayEquals(Position.fromFen("4k3/8/8/8/4P3/8/8/4K3 b").toBytes(), packed);
        assertEquals(position.repetitionKey(), RepetitionKey.fromBytes(packed));
        assertThrows(PackedFormException.class, () -> RepetitionKey.fromBytes(position.toBytes()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ATOMIC      | k7/8/8/8/8/8/8/8 w - - 0 1           | 02 02 0100000000000000 b0 00 00 01
        THREE_CHECK | k7/8/8/8/8/8/8/K7 b - - 1+2 0 1      | 02 07 0100000000000001 5b 01 00 01 01 02
        CRAZYHOUSE  | k7/8/8/8/8/8/8/KN~6[Qpp] w - - 0 1   | 02 01 0100000000000003 51b0 00 00 01 0100000000 0000000002 01 01
        """)
    void positionsOfVariantsPackToTheseBytes(Variant variant, String fen, String hex) {
        assertArrayEquals(bytes(hex), Position.fromFen(variant, fen).toBytes());
        assertEquals(Position.fromFen(variant, fen), Position.fromBytes(bytes(hex)));
    }

    @Test
    void aDropPacksItsPieceInPlaceOfTheFromSquare() {
        assertEquals(6 * 4096 + 21 * 64 + 1, Move.parse("N@f3").toShort());
        assertThrows(PackedFormException.class, () -> Move.fromShort((short) (6 * 4096 + 5)));
    }
}
