package dev.sissa.chess;

import static dev.sissa.chess.testing.MoveAssertions.assertIllegal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IllegalMoveTest {
    @ParameterizedTest
    @CsvSource({
        "e4e5, NO_PIECE",
        "e7e5, NOT_YOUR_PIECE",
        "g1g3, CANNOT_MOVE_THAT_WAY",
        "f1f3, CANNOT_MOVE_THAT_WAY",
        "a1b2, CANNOT_MOVE_THAT_WAY",
        "e1e3, CANNOT_MOVE_THAT_WAY",
        "e1e1, CANNOT_MOVE_THAT_WAY",
        "a1a5, BLOCKED",
        "f1c4, BLOCKED",
        "d1h5, BLOCKED",
        "g1e2, OWN_PIECE_ON_TARGET",
        "a1a2, OWN_PIECE_ON_TARGET",
        "e1d1, OWN_PIECE_ON_TARGET",
    })
    void hasAReason(String move, IllegalReason reason) {
        assertIllegal(Position.initial(), move, reason);
    }

    @Test
    void aLegalMoveHasNone() {
        assertEquals(Optional.empty(), Position.initial().whyIllegal(Move.parse("g1f3")));
    }

    @Test
    void theErrorSaysWhatWhyAndWhere() {
        Position position = Position.fromFen("4r2k/8/8/8/8/8/4N3/4K3 w");
        Move move = Move.parse("e2c3");
        IllegalMoveException error = assertThrows(IllegalMoveException.class, () -> position.apply(move));
        assertEquals(
                "Illegal move e2c3: the piece is pinned to its king. Position: 4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1",
                error.getMessage());
        assertEquals(position, error.position());
        assertEquals(Optional.of(move), error.move());
        assertEquals("e2c3", error.text());
    }

    @Test
    void noQuestionAboutItIsAnswered() {
        Position start = Position.initial();
        List<Consumer<Move>> questions = List.of(
                start::isCapture,
                start::isEnPassant,
                start::isCastling,
                start::castlingSide,
                start::capturedPiece,
                start::givesCheck);
        for (Consumer<Move> question : questions) {
            assertThrows(IllegalMoveException.class, () -> question.accept(Move.parse("d1d7")));
        }
    }
}
