package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetupProblemTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4k3/8/8/8/8/8/4P3/8 w          | MISSING_KING          | []       | White has no king",
                "k3k3/8/8/8/8/8/8/4K3 w         | TOO_MANY_KINGS        | [a8, e8] | Black has more than one king: a8, e8",
                "P3k3/8/8/8/8/8/8/4K2p w        | PAWN_ON_BACK_RANK     | [h1, a8] | first or last rank: h1, a8",
                "4k3/8/8/8/8/8/4R3/4K3 w        | WAITING_SIDE_IN_CHECK | [e2]     | Black is in check from e2",
                "8/8/8/3kK3/8/8/8/7R b          | WAITING_SIDE_IN_CHECK | [d5]     | White is in check from d5",
                "4k3/8/8/8/8/8/P7/4K3 w K       | STALE_CASTLING_RIGHT  | [h1]     | for h1 has no rook there",
                "r7/4k3/8/8/8/8/8/4K3 w q       | STALE_CASTLING_RIGHT  | [a8]     | has no king on that rank",
                "4k3/8/8/8/8/8/8/3K3R w K       | STALE_CASTLING_RIGHT  | [h1]     | needs the king on the e-file",
                "4k3/8/8/3P4/8/8/8/4K3 w - e6   | STALE_EN_PASSANT_SQUARE | [e6]   | square e6",
                "4k3/4n3/8/4p3/8/8/8/4K3 w - e6 | STALE_EN_PASSANT_SQUARE | [e6]   | no double step",
                "4k3/8/4n3/4p3/8/8/8/4K3 w - e6 | STALE_EN_PASSANT_SQUARE | [e6]   | no double step",
                "4k3/8/8/4P3/8/8/8/4K3 w - e6   | STALE_EN_PASSANT_SQUARE | [e6]   | no double step",
                "4k3/8/8/8/4p3/8/8/4K3 w - e5   | STALE_EN_PASSANT_SQUARE | [e5]   | no double step",
                "4k3/8/8/8/4P3/8/8/4K3 w - e3   | STALE_EN_PASSANT_SQUARE | [e3]   | no double step",
            })
    void anUnplayablePositionIsRefusedWithItsCause(String fen, SetupProblem.Kind kind, String squares, String words) {
        InvalidPositionException error = assertThrows(InvalidPositionException.class, () -> Position.fromFen(fen));
        assertEquals(List.of(kind), kinds(error.problems()));
        assertEquals(squares, error.problems().get(0).squares().toString());
        assertTrue(error.problems().get(0).preventsPlay());
        assertTrue(error.getMessage().contains(words), error.getMessage());
        assertEquals(error.problems(), Fen.parse(fen).problems());
    }

    @Test
    void everyCauseIsNamed() {
        assertEquals(
                "Cannot play from 8/8/8/8/8/8/4P3/8 w - - 0 1: White has no king; Black has no king",
                assertThrows(InvalidPositionException.class, () -> Position.fromFen("8/8/8/8/8/8/4P3/8 w"))
                        .getMessage());
        assertEquals(
                "the castling right for f1 shares its side of the king with another",
                Fen.parse("4k3/8/8/8/8/8/8/3K1R1R w HF").problems().get(0).toString());
    }

    @Test
    void theRepairDropsOnlyWhatIsStale() {
        assertEquals(
                "r3k3/8/8/3P4/8/8/8/4K2R w Kq - 0 1",
                Fen.parse("r3k3/8/8/3P4/8/8/8/4K2R w KQkq e6").repaired().toString());
        Setup sound = Fen.parse("r3k3/8/8/4p3/8/8/8/4K2R w Kq e6");
        assertEquals(sound, sound.repaired());
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/3pP3/8/5n2/8/4K3 w - d6,  IMPOSSIBLE_CHECK",
        "4r2k/8/8/b7/8/5n2/8/4K3 w,        IMPOSSIBLE_CHECK",
        "7k/8/8/8/8/3n1n2/8/4K3 w,         IMPOSSIBLE_CHECK",
        "7k/8/8/8/8/8/8/r3K2r w,           IMPOSSIBLE_CHECK",
        "QQQQQQQK/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/ppQ4Q/kbQQQQQQ w, TOO_MUCH_MATERIAL",
        "4k3/pppppppp/p7/8/8/8/8/4K3 w,    TOO_MUCH_MATERIAL",
        "4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w,  TOO_MUCH_MATERIAL",
        "4k3/8/8/8/8/8/PPPPPPPP/1B1BK3 w,  TOO_MUCH_MATERIAL",
        "4k3/8/8/8/8/8/PPPPPPPP/NNN1K3 w,  TOO_MUCH_MATERIAL",
        "4k3/8/8/8/8/8/PPPPPPPP/RRR1K3 w,  TOO_MUCH_MATERIAL",
        "4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w,   TOO_MUCH_MATERIAL",
    })
    void anUnreachablePositionIsPlayableButReported(String fen, SetupProblem.Kind kind) {
        List<SetupProblem> problems = Position.fromFen(fen).toSetup().problems();
        assertEquals(List.of(kind), kinds(problems));
        assertFalse(problems.get(0).preventsPlay());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "k3r3/8/8/8/8/5n2/8/4K3 w",
                "4k3/8/8/3pP3/4K3/8/8/8 w - d6",
                "2b1k3/8/8/3pP3/8/7K/8/8 w - d6",
                "4k3/8/8/8/8/8/PPPPPPP1/QQ2K3 w"
            })
    void whatAGameCanReachHasNoProblem(String fen) {
        assertEquals(List.of(), Fen.parse(fen).problems());
    }

    private static List<SetupProblem.Kind> kinds(List<SetupProblem> problems) {
        return problems.stream().map(SetupProblem::kind).toList();
    }
}
