package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantSetupTest {
    @ParameterizedTest
    @CsvSource({
        "ANTICHESS,    P7/8/8/8/8/8/8/7k w,                                 PAWN_ON_BACK_RANK",
        "ANTICHESS,    7k/8/8/8/8/P7/PPPPPPPP/8 w,                          TOO_MUCH_MATERIAL",
        "ANTICHESS,    8/pppppppp/p7/8/8/8/8/7K w,                          TOO_MUCH_MATERIAL",
        "ATOMIC,       7k/8/8/8/8/8/8/K1K5 w,                               TOO_MANY_KINGS",
        "ATOMIC,       7k/8/8/8/8/8/8/K1P5 w,                               PAWN_ON_BACK_RANK",
        "ATOMIC,       7k/8/8/8/8/P7/PPPPPPPP/K7 w,                         TOO_MUCH_MATERIAL",
        "ATOMIC,       7k/pppppppp/p7/8/8/8/8/K7 w,                         TOO_MUCH_MATERIAL",
        "CRAZYHOUSE,   7k/8/8/8/8/8/8/8[N] w,                               MISSING_KING",
        "CRAZYHOUSE,   7k/5N2/6N1/8/8/8/8/K7[] b,                           IMPOSSIBLE_CHECK",
        "CRAZYHOUSE,   rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[n] w,    TOO_MUCH_MATERIAL",
        "HORDE,        8/8/8/8/8/8/P7/8 w,                                  MISSING_KING",
        "HORDE,        7k/6P1/8/8/8/8/8/8 w,                                WAITING_SIDE_IN_CHECK",
        "HORDE,        7k/5N2/6N1/8/8/8/8/8 b,                              IMPOSSIBLE_CHECK",
        "HORDE,        7k/8/8/PPPPP3/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w, TOO_MUCH_MATERIAL",
        "HORDE,        7k/pppppppp/p7/8/8/8/P7/8 w,                         TOO_MUCH_MATERIAL",
        "RACING_KINGS, 8/8/8/8/8/8/k7/8 w,                                  MISSING_KING",
        "RACING_KINGS, 8/8/8/8/8/8/7K/8 w,                                  MISSING_KING",
        "RACING_KINGS, 8/8/8/8/8/8/k6K/5NNN w,                              TOO_MUCH_MATERIAL",
        "RACING_KINGS, 8/8/8/8/8/8/7K/knnn4 w,                              TOO_MUCH_MATERIAL",
        "THREE_CHECK,  7k/8/8/8/8/8/8/8 w,                                  MISSING_KING",
    })
    void eachVariantReportsItsOwnProblems(Variant variant, String fen, SetupProblem.Kind kind) {
        assertEquals(
                List.of(kind),
                Fen.parse(variant, fen).problems().stream()
                        .map(SetupProblem::kind)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "ANTICHESS,        8/8/8/8/8/8/7p/8 w,    WHITE",
        "ATOMIC,           8/8/8/8/8/8/8/K7 b,    WHITE",
        "KING_OF_THE_HILL, 8/8/8/4k3/8/8/8/K7 b,  BLACK",
    })
    void aSetupMayShowAGameThatIsWon(Variant variant, String fen, Color winner) {
        Position won = Position.fromFen(variant, fen);
        assertEquals(winner, won.winner().orElseThrow());
        assertFalse(won.hasInsufficientMaterial(winner));
    }
}
