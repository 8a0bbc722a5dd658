package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.testing.VariantPositions;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DestinationsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "8/8/8/8/8/8/8/N7 w             | a1 | [c2, b3]",
                "8/8/8/8/8/8/8/N7 w             | a2 | []",
                "8/p7/1K6/8/8/8/8/8 w           | a7 | [a5, a6, b6]",
                "P7/8/8/8/8/8/8/8 w             | a8 | []",
                "8/8/8/8/8/8/8/P7 w             | a1 | [a2]",
                "r7/8/8/8/8/8/B7/K7 w           | a2 | [b1, b3, c4, d5, e6, f7, g8]",
                "1r6/8/8/8/8/8/8/K6K w          | a1 | [b1, a2, b2]",
                "8/8/8/3pP3/8/8/8/8 w - d6      | e5 | [d6, e6]",
                "8/8/8/4P3/8/8/8/8 w - d6       | e5 | [e6]",
                "8/8/8/8/8/8/3PPP2/RN2K2R b KQ  | e1 | [d1, f1, g1]",
                "8/8/8/8/8/8/3PPP2/4K3 w KQ     | e1 | [d1, f1]",
            })
    void aPieceMovesOnAnyBoard(String fen, String from, String destinations) {
        assertEquals(
                destinations, Fen.parse(fen).destinations(Square.parse(from)).toString());
    }

    @Property(seed = "1")
    void theyAreWhereTheNaiveRulesLetThePieceGo(@ForAll(supplier = VariantPositions.class) Position position) {
        Setup setup = position.toSetup().withCastlingRooks(SquareSet.empty());
        NaiveVariant naive = NaiveVariant.of(position);
        for (Square from : position.pieces(position.sideToMove())) {
            assertEquals(
                    Stream.of(Square.values())
                            .filter(to -> naive.canMove(from, to))
                            .toList(),
                    setup.destinations(from).stream().toList());
        }
    }
}
