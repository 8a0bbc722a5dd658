package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.testing.Positions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

/** The bitboards against {@link NaivePosition}. */
class NaiveAgreementTest {
    @Property(seed = "1", tries = 12)
    void agreeThroughoutStandardGames(@ForAll long seed) {
        Positions.randomGame(Position.initial(), 200, new Random(seed)).forEach(NaiveAgreementTest::assertAgreement);
    }

    @Property(seed = "2", tries = 40)
    @Tag("slow")
    void agreeThroughoutChess960Games(@ForAll @IntRange(max = 959) int start, @ForAll long seed) {
        Positions.randomGame(Position.chess960(start), 60, new Random(seed))
                .forEach(NaiveAgreementTest::assertAgreement);
    }

    @Property(seed = "3", tries = 4000)
    @Tag("slow")
    void agreeOnScatteredPieces(@ForAll long seed) {
        assertAgreement(Positions.scattered(new Random(seed)));
    }

    @Property(seed = "4")
    void agreeOnAttacks(@ForAll(supplier = Positions.class) Position position) {
        NaivePosition naive = NaivePosition.of(position);
        for (Square square : Square.values()) {
            for (Color color : Color.values()) {
                List<Square> attackers = naive.attackers(square, color);
                assertEquals(
                        attackers, position.attackers(square, color).stream().toList());
                assertEquals(!attackers.isEmpty(), position.attackedBy(color).contains(square));
                for (Square from : position.pieces(color)) {
                    assertEquals(
                            attackers.contains(from), position.attacksFrom(from).contains(square));
                }
            }
        }
    }

    private static void assertAgreement(Position position) {
        NaivePosition naive = NaivePosition.of(position);
        Map<Move, NaivePosition> expected = naive.successors();
        assertEquals(expected.keySet(), new HashSet<>(position.legalMoves()), position::toFen);
        assertEquals(expected.size(), position.legalMoveCount(), position::toFen);
        expected.forEach((move, next) -> {
            assertEquals(next, NaivePosition.of(position.apply(move)), () -> position + " " + move);
            assertEquals(next.pieces().size() < naive.pieces().size(), position.isCapture(move));
            assertEquals(next.isAttacked(next.king(next.mover()), naive.mover()), position.givesCheck(move));
        });
        List<Square> checkers =
                naive.attackers(naive.king(naive.mover()), naive.mover().opposite());
        assertEquals(checkers, position.checkers().stream().toList());
        assertEquals(expected.isEmpty() && !checkers.isEmpty(), position.isCheckmate());
        assertEquals(expected.isEmpty() && checkers.isEmpty(), position.isStalemate());
    }
}
