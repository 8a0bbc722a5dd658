package dev.sissa.chess;

import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.sissa.chess.testing.Positions;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PawnRulesTest {
    private static final PawnRules NO_PASSING = PawnRules.modern().withPassing(PawnPassing.FORBIDDEN);
    private static final PawnRules FREE_PASSING = PawnRules.modern().withPassing(PawnPassing.FREE);
    private static final PawnRules QUEEN_ONLY = PawnRules.modern().withQueenOnlyPromotion(true);
    private static final Position FACING = Position.fromFen("4k3/5p2/8/6P1/8/8/8/4K3 b");

    @Test
    void eachRuleRefusesItsMovesWithItsOwnReason() {
        assertEquals(Optional.of(IllegalReason.PAWN_MAY_NOT_PASS), NO_PASSING.whyIllegal(FACING, Move.parse("f7f5")));
        assertEquals(Optional.empty(), NO_PASSING.whyIllegal(FACING, Move.parse("f7f6")));
        assertEquals(Optional.empty(), FREE_PASSING.whyIllegal(FACING, Move.parse("f7f5")));
        assertEquals(
                Optional.of(IllegalReason.EN_PASSANT_NOT_ALLOWED),
                FREE_PASSING.whyIllegal(play(FACING, "f7f5"), Move.parse("g5f6")));
        assertEquals(
                Optional.of(IllegalReason.QUEEN_PROMOTION_ONLY),
                QUEEN_ONLY.whyIllegal(Position.fromFen("8/1P5k/8/8/8/8/8/K7 w"), Move.parse("b7b8r")));
        assertEquals(Optional.of(IllegalReason.NO_PIECE), QUEEN_ONLY.whyIllegal(FACING, Move.parse("a1a2")));
    }

    @Property(seed = "1", tries = 500)
    void theListHoldsTheMovesThatHaveNoReason(
            @ForAll(supplier = Positions.class) Position position,
            @ForAll PawnPassing passing,
            @ForAll boolean queenOnly) {
        PawnRules rules = PawnRules.modern().withPassing(passing).withQueenOnlyPromotion(queenOnly);
        assertEquals(
                position.legalMoves().stream()
                        .filter(move -> rules.whyIllegal(position, move).isEmpty())
                        .toList(),
                rules.legalMoves(position));
    }

    @Test
    void isAValue() {
        assertEquals(NO_PASSING.withQueenOnlyPromotion(true), QUEEN_ONLY.withPassing(PawnPassing.FORBIDDEN));
        assertEquals(
                PawnRules.modern().hashCode(),
                QUEEN_ONLY.withQueenOnlyPromotion(false).hashCode());
        assertNotEquals(NO_PASSING, FREE_PASSING);
        assertNotEquals(NO_PASSING.hashCode(), FREE_PASSING.hashCode());
        assertEquals("PawnRules[passing=EN_PASSANT, queenOnlyPromotion=true]", QUEEN_ONLY.toString());
    }
}
