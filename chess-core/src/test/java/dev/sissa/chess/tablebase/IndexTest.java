package dev.sissa.chess.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndexTest {
    private static Arrangement arrangement(String ending, String codes, String slots, int section) {
        return Arrangement.of(
                        MaterialKey.parse(ending.toUpperCase(Locale.ROOT)).orElseThrow(),
                        digits(codes),
                        digits(slots),
                        section)
                .orElseThrow();
    }

    private static int[] digits(String hex) {
        return hex.chars().map(digit -> Character.digit(digit, 16)).toArray();
    }

    @ParameterizedTest
    @CsvSource({
        "KQvKR, 6C5E, 1, 0, 8/8/2k5/3r4/8/8/5Q2/6K1 w, 132961",
        "KQvKR, E5C6, 1, 0, 8/8/2k5/3r4/8/8/5Q2/6K1 w, 1737576",
        "KPvK,  16E,  2, 1, 8/8/6p1/6k1/8/8/8/3K4 b,   7584"
    })
    void knownPositionsHaveTheirIndices(
            String ending, String codes, String slots, int section, String fen, long index) {
        Arrangement arrangement = arrangement(ending, codes, slots, section);
        Board board = Bridge.board(Position.fromFen(fen));
        assertEquals(section, arrangement.section(board, false));
        assertEquals(index, arrangement.index(board, false));
    }

    /** Mirror images share an index, other positions do not, and none lies outside the table. */
    @ParameterizedTest
    @CsvSource({
        "KRvK, 64E, 0",
        "KNNvK, 6E22, 1",
        "KPPvKP, 9116E, 21",
        "KQRvKRN, 5C64AE, 2",
        "KPPPvKRR, 1116CCE, 3",
        "KBBBBBvK, 6E33333, 0"
    })
    void anIndexNamesOnePositionUpToMirroring(String ending, String codes, String slots) {
        List<Arrangement> sections = IntStream.range(0, 4)
                .mapToObj(section -> arrangement(ending, codes, slots, section))
                .toList();
        Map<List<Long>, Position> seen = new HashMap<>();
        Placings.sample(ending, 3000)
                .filter(position -> position.sideToMove() == Color.WHITE)
                .forEach(position -> {
                    List<Long> place = place(sections, position);
                    assertEquals(place, place(sections, image(position, 7, false)));
                    Position earlier = seen.putIfAbsent(place, position);
                    assertTrue(earlier == null || images(position).anyMatch(earlier::equals), position::toFen);
                });
    }

    private static List<Long> place(List<Arrangement> sections, Position position) {
        int section = sections.get(0).section(Bridge.board(position), false);
        long index = sections.get(section).index(Bridge.board(position), false);
        assertTrue(index >= 0 && index < sections.get(section).length());
        // With pawns on a file and on its mirror image, either may be the leading pawn.
        long other = sections.get(section).index(Bridge.board(image(position, 7, false)), false);
        return List.of((long) section, position.pieces(PieceType.PAWN).isEmpty() ? index : Math.min(index, other));
    }

    private static Stream<Position> images(Position position) {
        return position.pieces(PieceType.PAWN).isEmpty()
                ? Stream.of(0, 7, 56, 63)
                        .flatMap(flip -> Stream.of(image(position, flip, false), image(position, flip, true)))
                : Stream.of(position, image(position, 7, false));
    }

    private static Position image(Position position, int flip, boolean transposed) {
        Setup setup = Setup.empty();
        for (Square square : position.occupied()) {
            Square flipped = Square.ofIndex(square.index() ^ flip);
            setup = setup.withPiece(
                    transposed ? Square.of(flipped.rank(), flipped.file()) : flipped,
                    position.pieceAt(square).orElseThrow());
        }
        return Position.of(setup);
    }
}
