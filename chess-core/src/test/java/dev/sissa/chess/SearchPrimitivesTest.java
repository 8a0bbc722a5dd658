package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.testing.Positions;
import dev.sissa.chess.testing.Serialization;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchPrimitivesTest {
    private static void assertSelects(Position position, Predicate<Move> test, List<Move> selected) {
        List<Move> expected = position.legalMoves().stream().filter(test).toList();
        assertEquals(Set.copyOf(expected), Set.copyOf(selected));
        assertEquals(expected.size(), selected.size());
    }

    @Property(seed = "1", tries = 300)
    void aSelectionIsTheFilteredListOfAllMoves(@ForAll(supplier = Positions.class) Position start) {
        for (Position position : Stream.concat(
                        Stream.of(start), start.legalMoves().stream().map(start::apply))
                .toList()) {
            assertSelects(position, position::isCapture, position.legalCaptures());
            assertSelects(position, move -> move.promotion().isPresent(), position.legalPromotions());
        }
        for (Square square : Square.values()) {
            assertSelects(start, move -> move.from() == square, start.legalMovesFrom(square));
        }
    }

    @Test
    void aSelectionIsAnImmutableListThatCanBeSerialized() throws Exception {
        List<Move> moves = Position.initial().legalMovesFrom(Square.G1);
        assertEquals(moves, Serialization.read(Serialization.write(moves)));
        assertThrows(IndexOutOfBoundsException.class, () -> moves.get(2));
        assertThrows(UnsupportedOperationException.class, () -> moves.remove(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
                "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"
            })
    void hashesAreEqualExactlyForTheSamePosition(String fen) {
        Map<Long, Position> byHash = new HashMap<>();
        Map<RepetitionKey, Long> byKey = new HashMap<>();
        List<Position> level = List.of(Position.fromFen(fen));
        for (int ply = 0; ply < 3; ply++) {
            level = level.stream()
                    .flatMap(position -> position.legalMoves().stream().map(position::apply))
                    .toList();
            for (Position position : level) {
                assertTrue(byHash.computeIfAbsent(position.hash64(), hash -> position)
                        .isSamePosition(position));
                assertEquals(
                        byKey.computeIfAbsent(
                                position.repetitionKey(),
                                key -> position.normalized().hash64()),
                        position.hash64());
            }
        }
    }

    @Test
    void theHashSeesRightsTheTurnAndALegalEnPassant() {
        assertEquals(
                4,
                Stream.of("w K d6", "w K -", "w - -", "b - -")
                        .map(state -> Position.fromFen("4k3/8/8/3pP3/8/8/8/4K2R " + state)
                                .hash64())
                        .distinct()
                        .count());
    }

    @Test
    void attackersSeeThroughAPieceThatIsTakenOut() {
        Position position = Position.fromFen("3rk3/3r4/8/3p4/8/8/3R4/3QK3 b");
        SquareSet all = position.occupied();
        assertEquals(SquareSet.of(Square.D2), position.attackers(Square.D5, Color.WHITE, all));
        assertEquals(SquareSet.of(Square.D1), position.attackers(Square.D5, Color.WHITE, all.without(Square.D2)));
        assertEquals(SquareSet.of(Square.D8), position.attackers(Square.D5, Color.BLACK, all.without(Square.D7)));
        assertEquals(SquareSet.empty(), position.attackers(Square.D5, Color.WHITE, all.with(Square.D3)));
    }
}
