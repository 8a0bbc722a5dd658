package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static dev.sissa.chess.testing.MoveAssertions.assertMoves;
import static dev.sissa.chess.testing.Positions.diagram;
import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
    @Test
    void isAnsweredByCaptureBlockOrFlight() {
        Position position = diagram("""
                k . . . r . . .
                . . . . . . . .
                . . . . . . . .
                . B . . . . . .
                . . . . . . . .
                . . . . . . . .
                P . . P . P . .
                . . . . K . . .
                """, "w");
        assertTrue(position.isCheck());
        assertEquals(SquareSet.of(Square.E8), position.checkers());
        assertMoves("b5e2 b5e8 e1d1 e1f1", position.legalMoves());
        assertIllegal(position, "a2a3", IllegalReason.LEAVES_KING_IN_CHECK);
    }

    @Test
    void aDoubleCheckLeavesOnlyTheKing() {
        Position position = Position.fromFen("k3r3/8/8/8/8/5n2/6Q1/4K3 w");
        assertEquals(SquareSet.of(Square.F3, Square.E8), position.checkers());
        assertMoves("e1d1 e1f1 e1f2", position.legalMoves());
    }

    @Test
    void theKingCannotRetreatAlongTheLineOfTheCheck() {
        assertIllegal(Position.fromFen("k3r3/8/8/8/4K3/8/8/8 w"), "e4e3", IllegalReason.PUTS_KING_IN_CHECK);
    }

    @Test
    void theKingCapturesOnlyWhatIsUndefended() {
        assertMoves("a1b2", Position.fromFen("7k/8/8/8/8/8/1q6/K7 w").legalMoves());
        assertIllegal(Position.fromFen("8/8/8/8/8/2k5/1q6/K7 w"), "a1b2", IllegalReason.PUTS_KING_IN_CHECK);
    }

    @ParameterizedTest
    @CsvSource({
        "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w, true, false",
        "7k/5Q2/6K1/8/8/8/8/8 b,         false, true",
        "k7/8/8/8/8/1q6/8/K1B4r w,       false, true", // the bishop is pinned
        "7k/8/8/8/8/1q6/7P/K7 w,         false, false",
        "8/8/2R1R3/3k4/3pP3/3P4/8/2R3K1 b - e3, false, false", // en passant saves
        "8/8/2R1R3/3k4/3pP3/3P4/8/2R3K1 b - -,  true, false",
    })
    void withoutAMoveItIsMateOrStalemate(String fen, boolean checkmate, boolean stalemate) {
        Position position = Position.fromFen(fen);
        assertEquals(checkmate, position.isCheckmate());
        assertEquals(stalemate, position.isStalemate());
        assertEquals(checkmate || stalemate, position.legalMoves().isEmpty());
    }

    @Test
    void theTurnPassesOnlyOutOfCheck() {
        Position position = play(Position.initial(), "e2e4");
        assertEquals(
                "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2",
                position.passTurn().orElseThrow().toFen());
        assertEquals(Optional.empty(), play(position, "f7f5 d1h5").passTurn());
    }
}
