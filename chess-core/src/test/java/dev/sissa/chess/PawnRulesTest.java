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
    private static final PawnRules NO_PASSING = PawnRules.of(PawnPassing.FORBIDDEN, false);
    private static final PawnRules FREE_PASSING = PawnRules.of(PawnPassing.FREE, false);
    private static final PawnRules QUEEN_ONLY = PawnRules.of(PawnPassing.EN_PASSANT, true);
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
        PawnRules rules = PawnRules.of(passing, queenOnly);
        assertEquals(
                position.legalMoves().stream()
                        .filter(move -> rules.whyIllegal(position, move).isEmpty())
                        .toList(),
                rules.legalMoves(position));
    }

    @Test
    void isAValue() {
        assertEquals(PawnRules.modern(), PawnRules.of(PawnPassing.EN_PASSANT, false));
        assertEquals(
                PawnRules.modern().hashCode(),
                PawnRules.of(PawnPassing.EN_PASSANT, false).hashCode());
        assertNotEquals(NO_PASSING, FREE_PASSING);
        assertNotEquals(NO_PASSING.hashCode(), FREE_PASSING.hashCode());
        assertEquals("PawnRules[passing=EN_PASSANT, queenOnlyPromotion=true]", QUEEN_ONLY.toString());
    }
}
