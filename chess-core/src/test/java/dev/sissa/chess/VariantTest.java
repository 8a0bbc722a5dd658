package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantTest {
    @ParameterizedTest
    @EnumSource
    void everyNameOfAVariantIsRead(Variant variant) {
        for (String name :
                List.of(variant.name(), variant.title(), variant.lichessKey(), " " + variant.title() + "\n")) {
            assertEquals(variant, Variant.parse(name));
        }
        assertEquals(variant, Position.initial(variant).variant());
    }

    @ParameterizedTest
    @CsvSource({"3check, THREE_CHECK", "chess960, STANDARD", "From Position, STANDARD", "racingkings, RACING_KINGS"})
    void soAreOtherSpellings(String name, Variant variant) {
        assertEquals(variant, Variant.parse(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Giveaway", "Suicide", "Losers", "Bughouse", ""})
    void otherVariantsAreErrorsThatNameThem(String name) {
        assertEquals(
                name,
                assertThrows(NotationException.class, () -> Variant.parse(name)).text());
    }

    @Test
    void theSameBoardIsAnotherPositionInAnotherVariant() {
        Position hill = Position.initial(Variant.KING_OF_THE_HILL);
        assertNotEquals(Position.initial(), hill);
        assertNotEquals(Position.initial(Variant.ATOMIC).repetitionKey(), hill.repetitionKey());
        assertFalse(Position.initial().isSamePosition(hill));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4k3/8/8/8/8/8/8/4K3[N] w | only Crazyhouse has pockets",
                "4k3/8/8/8/8/8/8/4K3/N w | only Crazyhouse has pockets",
                "4k3/8/8/8/8/8/8/4K3/ w | only Crazyhouse has pockets",
                "4k3/8/8/8/8/8/8/Q~3K3 w | only Crazyhouse marks promoted pieces",
                "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+0 | only Three-check counts checks",
            })
    void standardChessRefusesWhatOnlyAVariantHas(String fen, String cause) {
        assertTrue(assertThrows(NotationException.class, () -> Position.fromFen(fen))
                .getMessage()
                .endsWith(cause));
    }

    @Test
    void standardChessHasNoDropsAndNoPromotionToAKing() {
        Position position = Position.fromFen("7k/P7/8/8/8/8/8/K7 w");
        assertIllegal(position, "P@a2", IllegalReason.NO_DROPS);
        assertIllegal(position, "a7a8k", IllegalReason.NO_KING_PROMOTION);
    }

    @Test
    void olderPawnRulesRefuseAVariant() {
        Position atomic = Position.initial(Variant.ATOMIC);
        assertEquals(atomic.legalMoves(), PawnRules.modern().legalMoves(atomic));
        assertThrows(
                IllegalArgumentException.class,
                () -> PawnRules.of(PawnPassing.EN_PASSANT, true).legalMoves(atomic));
    }
}
