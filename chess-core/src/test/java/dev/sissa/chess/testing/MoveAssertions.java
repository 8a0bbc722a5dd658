package dev.sissa.chess.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.InvalidPositionException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.function.Executable;

/** Assertions on moves, which are written as UCI and separated by spaces, in alphabetical order. */
public final class MoveAssertions {
    private MoveAssertions() {}

    public static void assertMoves(String expected, List<Move> moves) {
        assertEquals(expected, moves.stream().map(Move::toString).sorted().collect(Collectors.joining(" ")));
    }

    public static void assertMovesFrom(Position position, Square from, String expected) {
        assertMoves(expected, position.legalMovesFrom(from));
    }

    /** Every way of asking refuses the move, and for this reason. */
    public static void assertIllegal(Position position, String uci, IllegalReason reason) {
        Move move = Move.parse(uci);
        assertEquals(Optional.of(reason), position.whyIllegal(move));
        assertFalse(position.isLegal(move));
        assertFalse(List.copyOf(position.legalMoves()).contains(move));
        assertEquals(
                reason,
                assertThrows(IllegalMoveException.class, () -> position.apply(move))
                        .reason());
    }

    public static void assertUnplayable(Executable setUp, String explanation) {
        assertEquals(
                explanation, assertThrows(InvalidPositionException.class, setUp).explanation());
    }

    public static void assertAfter(Position position, String moves, String fen) {
        assertEquals(fen, Positions.play(position, moves).toFen());
    }
}
