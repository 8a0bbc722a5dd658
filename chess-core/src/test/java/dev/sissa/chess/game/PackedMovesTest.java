package dev.sissa.chess.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import dev.sissa.chess.testing.VariantPositions;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A move's place is what the format says: its index among the legal moves, sorted by their packed form. */
class PackedMovesTest {
    /** All positions share it, as those of a game do, so that what one leaves behind would show in the next. */
    private final PackedMoves moves = new PackedMoves();

    private void assertPlacesAreThoseOfTheSortedList(Position position) {
        List<Move> sorted = position.legalMoves().stream()
                .sorted(Comparator.comparingInt(Move::toShort))
                .toList();
        for (int place = 0; place < sorted.size(); place++) {
            assertEquals(place, moves.placeOf(sorted.get(place), position), position::toString);
            assertEquals(sorted.get(place), moves.moveAt(place, position), position::toString);
        }
        assertNull(moves.moveAt(sorted.size(), position));
        assertNull(moves.moveAt(Integer.MAX_VALUE, position));
    }

    @Property(seed = "34", tries = 2000)
    void inStandardChess(@ForAll(supplier = Positions.class) Position position) {
        assertPlacesAreThoseOfTheSortedList(position);
    }

    @Property(seed = "34", tries = 200)
    void inTheVariants(@ForAll(supplier = VariantPositions.class) Position position) {
        assertPlacesAreThoseOfTheSortedList(position);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "7k/6pp/2N1N3/1NQQQN2/2Q1Q3/1NQQQN2/2N1N3/K7 w", // sixteen pieces reach d4
                "r3k2r/1P6/8/2pP4/8/8/8/R3K2R w KQkq c6",
                "rk2r3/8/8/8/2pP4/8/6p1/1K5R b ea d3",
                "8/8/8/K2pP2r/8/8/8/7k w - d6",
                "7k/5Q2/6K1/8/8/8/8/8 b"
            })
    void inRarePositions(String fen) {
        assertPlacesAreThoseOfTheSortedList(Position.fromFen(fen));
    }
}
