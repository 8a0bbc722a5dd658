package dev.sissa.chess.proof;

import static dev.sissa.chess.proof.Verdict.PROVED;
import static dev.sissa.chess.proof.Verdict.REFUTED;
import static dev.sissa.chess.proof.Verdict.UNKNOWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerpetualCheckTest {
    private static final Position QUEEN_CHECKS = Position.fromFen("6k1/6p1/8/7Q/8/8/rr6/6K1 w");

    /** Follows the strategy against every defence, through the public API alone. */
    static void assertStrategyHolds(PerpetualCheck perpetual, Position start, PawnRules rules) {
        Set<Object> seen = new HashSet<>();
        Deque<Position> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Position position = open.remove();
            if (seen.add(position.repetitionKey())) {
                Move check = perpetual.checkIn(position).orElseThrow();
                assertTrue(rules.legalMoves(position).contains(check));
                Position checked = position.apply(check);
                assertTrue(checked.isCheck());
                rules.legalMoves(checked).forEach(reply -> open.add(checked.apply(reply)));
            }
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        a queen shuttles       | 6k1/6p1/8/7Q/8/8/rr6/6K1 w    | PROVED
        Black's queen shuttles | 6k1/RR6/8/8/7q/8/6P1/6K1 b    | PROVED
        a mate ends the checks | 6k1/8/6K1/8/8/8/8/R7 w        | PROVED
        rook and knight        | 5k2/3R4/5N2/8/8/8/rr6/6K1 w   | PROVED
        the rook is captured   | 6k1/8/8/8/8/8/8/K6R w         | REFUTED
        no check at all        | 6k1/8/8/8/8/8/P7/K7 w         | REFUTED
        stalemate              | k7/8/1Q6/8/8/8/8/K7 b         | REFUTED
        """)
    void verdicts(String name, String fen, Verdict verdict) {
        Position position = Position.fromFen(fen);
        PerpetualCheck perpetual = PerpetualCheck.prove(position, 100_000);
        assertEquals(verdict, perpetual.verdict());
        if (verdict == PROVED) {
            assertStrategyHolds(perpetual, position, PawnRules.modern());
        } else {
            assertEquals(Optional.empty(), perpetual.checkIn(position));
        }
    }

    @Test
    void theProofFollowsThePawnRules() {
        Position knightMates = Position.fromFen("6br/5Ppk/6pp/8/8/8/8/K7 w");
        PawnRules queenOnly = PawnRules.of(PawnPassing.EN_PASSANT, true);
        assertEquals(
                Optional.of(Move.parse("f7f8n")),
                PerpetualCheck.prove(knightMates, 100).checkIn(knightMates));
        assertEquals(REFUTED, PerpetualCheck.prove(knightMates, queenOnly, 100).verdict());
    }

    @Test
    void theBudgetIsExact() {
        PerpetualCheck proof = PerpetualCheck.prove(QUEEN_CHECKS, 1000);
        assertEquals("PerpetualCheck[verdict=PROVED, positions=2, nodes=2]", proof.toString());
        assertEquals(proof, PerpetualCheck.prove(QUEEN_CHECKS, proof.nodes()));
        PerpetualCheck starved = PerpetualCheck.prove(QUEEN_CHECKS, proof.nodes() - 1);
        assertEquals(UNKNOWN, starved.verdict());
        assertEquals(Optional.empty(), starved.checkIn(QUEEN_CHECKS));
        assertNotEquals(proof, starved);
        assertNotEquals(proof.hashCode(), starved.hashCode());
        assertEquals(
                "The budget must be 0 or more nodes, not -1",
                assertThrows(IllegalArgumentException.class, () -> PerpetualCheck.prove(QUEEN_CHECKS, -1))
                        .getMessage());
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/8/6Pq/4p3/5Q2/p4K2/1k6 w, PROVED",
        "5r2/2P1P1k1/1K6/5p2/4p3/5Q2/4q3/8 w, PROVED",
        "8/P7/pQ6/8/8/2pr4/3PK3/1q5k w, PROVED",
        "Q7/8/6K1/4qp2/2k5/4P3/r7/8 w, REFUTED",
        "8/7K/8/7P/1k4p1/1p4Q1/8/2q3r1 w, REFUTED"
    })
    void longChasesAreDecidedOnASmallBudgetAndAlwaysAlike(String fen, Verdict verdict) {
        Position position = Position.fromFen(fen);
        PerpetualCheck perpetual = PerpetualCheck.prove(position, 4000);
        assertEquals(verdict, perpetual.verdict());
        assertEquals(perpetual, PerpetualCheck.prove(position, perpetual.nodes()));
        assertEquals(
                UNKNOWN, PerpetualCheck.prove(position, perpetual.nodes() - 1).verdict());
        if (verdict == PROVED) {
            assertStrategyHolds(perpetual, position, PawnRules.modern());
        }
    }

    @Test
    void anInterruptedSearchStopsUndecided() {
        Thread.currentThread().interrupt();
        PerpetualCheck stopped = PerpetualCheck.prove(QUEEN_CHECKS, Long.MAX_VALUE);
        assertTrue(Thread.interrupted());
        assertEquals(UNKNOWN, stopped.verdict());
    }

    @Property(seed = "51", tries = 400)
    @Tag("slow")
    void verdictsAgreeWithTheWholeGraph(
            @ForAll(supplier = Positions.class) Position position, @ForAll PawnPassing passing) {
        PawnRules rules = PawnRules.of(passing, false);
        PerpetualCheck perpetual = PerpetualCheck.prove(position, rules, 3000);
        wholeGraphVerdict(position, rules).ifPresent(verdict -> assertEquals(verdict, perpetual.verdict()));
        if (perpetual.verdict() == PROVED) {
            assertStrategyHolds(perpetual, position, rules);
        }
    }

    /** Lists every position of the checks-only game, if they are few, and strikes out the lost ones until none is. */
    private static Optional<Verdict> wholeGraphVerdict(Position start, PawnRules rules) {
        Map<Object, List<List<Object>>> repliesByCheck = new HashMap<>();
        Deque<Position> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            if (repliesByCheck.size() > 300) {
                return Optional.empty();
            }
            Position position = open.remove();
            repliesByCheck.computeIfAbsent(position.repetitionKey(), key -> expand(position, rules, open));
        }
        Set<Object> holding = new HashSet<>(repliesByCheck.keySet());
        boolean struck = true;
        while (struck) {
            struck = holding.removeIf(key -> repliesByCheck.get(key).stream().noneMatch(holding::containsAll));
        }
        return Optional.of(holding.contains(start.repetitionKey()) ? PROVED : REFUTED);
    }

    private static List<List<Object>> expand(Position position, PawnRules rules, Deque<Position> open) {
        List<List<Object>> checks = new ArrayList<>();
        for (Move move : rules.legalMoves(position)) {
            Position checked = position.apply(move);
            if (checked.isCheck()) {
                List<Position> next =
                        rules.legalMoves(checked).stream().map(checked::apply).toList();
                open.addAll(next);
                checks.add(next.stream().<Object>map(Position::repetitionKey).toList());
            }
        }
        return checks;
    }
}
