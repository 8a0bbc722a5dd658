package dev.sissa.chess.proof;

import static dev.sissa.chess.proof.ReachabilityTest.reach;
import static dev.sissa.chess.proof.ReachabilityTest.squares;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real positions of this kind seldom leave a line open, so these tests set the ranges themselves. White can move only its king. */
class KingOnlyDefenceTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            no step is left        | 1b6/8/8/8/8/5k2/5P1P/7K w    | true
            a step is left         | 1b6/8/8/8/8/5k2/5P2/7K w     | false
            the step is guarded    | 8/8/8/8/8/5kp1/5P2/7K w      | true
            a check is uncovered   | b7/8/8/8/8/5k2/5P1P/7K w     | false
            castling is a move too | 1b6/8/8/8/8/5k2/5P1P/R6K w A | false
            """)
    void takingOnF2Stalemates(String name, String fen, boolean expected) {
        Board board = Bridge.board(Position.fromFen(fen));
        SideRanges winner = new SideRanges(board, board.them);
        winner.fixed &= board.pawns;
        assertEquals(
                expected ? squares("f2") : 0,
                KingOnlyDefence.stalemating(squares("f2"), winner, new SideRanges(board, board.us)));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            clear of the last square | 4k3/8/8/8/8/8/8/4K3 w    | d1-f1 d2-f2 d3-f3
            or where it is now       | 8/8/8/8/8/4k3/8/4K3 w    | d1-f1 d2-f2 d3 f3
            or after a discovery     | 4k3/8/8/8/8/8/8/4K2r w   |
            or after castling        | 4k2r/8/8/8/8/8/8/4K3 w k |
            unless a pawn can wait   | 4k3/8/8/8/8/8/P7/4K3 w   |
            """)
    void barsTheKingFromHelpingToMateOnE1(String name, String fen, String barred) {
        Reachability reach = reach(fen);
        reach.us().king.squares = squares("e1 e2");
        long attackingSquares = KingOnlyDefence.winnerKingSquares(Square.E1.index(), reach.them(), reach.us());
        assertEquals(barred == null ? 0 : squares(barred), ~attackingSquares);
    }
}
