package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SquareSetTest {
    @Property(seed = "1")
    void behavesAsASetOfSquares(@ForAll long oneBits, @ForAll long otherBits, @ForAll Square square) {
        SquareSet one = SquareSet.ofBits(oneBits);
        SquareSet other = SquareSet.ofBits(otherBits);
        assertHolds(one, s -> (oneBits >>> s.index() & 1) == 1);
        assertHolds(one.union(other), s -> one.contains(s) || other.contains(s));
        assertHolds(one.intersection(other), s -> one.contains(s) && other.contains(s));
        assertHolds(one.minus(other), s -> one.contains(s) && !other.contains(s));
        assertHolds(one.with(square), s -> one.contains(s) || s == square);
        assertHolds(one.without(square), s -> one.contains(s) && s != square);
        assertEquals(oneBits == otherBits, one.equals(other));
    }

    @Test
    void namedSetsHoldTheirSquares() {
        assertHolds(SquareSet.empty(), s -> false);
        assertHolds(SquareSet.all(), s -> true);
        assertHolds(SquareSet.file(2), s -> s.file() == 2);
        assertHolds(SquareSet.rank(5), s -> s.rank() == 5);
        assertEquals("[c2, d3]", SquareSet.between(Square.E4, Square.B1).toString());
        assertEquals("[]", SquareSet.between(Square.A1, Square.B3).toString());
    }

    @Test
    void differentSetsHashApart() {
        assertNotEquals(
                SquareSet.of(Square.A8).hashCode(), SquareSet.of(Square.H8).hashCode());
    }

    @Test
    void theIteratorEnds() {
        assertThrows(NoSuchElementException.class, SquareSet.empty().iterator()::next);
    }

    private static void assertHolds(SquareSet set, Predicate<Square> member) {
        List<Square> expected = Stream.of(Square.values()).filter(member).toList();
        assertEquals(expected, set.stream().toList());
        assertEquals(expected.size(), set.size());
        assertEquals(expected.isEmpty(), set.isEmpty());
        assertEquals(expected.stream().findFirst(), set.first());
        assertEquals(SquareSet.of(expected.toArray(Square[]::new)).hashCode(), set.hashCode());
    }

    @Test
    void theComplementHoldsTheOtherSquares() {
        assertEquals(SquareSet.all().without(Square.E4), SquareSet.of(Square.E4).complement());
    }
}
