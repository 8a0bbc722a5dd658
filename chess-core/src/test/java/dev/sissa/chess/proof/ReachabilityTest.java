package dev.sissa.chess.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The exact range of one white piece, for each rule by which ranges grow. */
class ReachabilityTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a king avoids guarded squares    | 4k3/8/8/8/p2p2p1/P2P2P1/8/4K3 w              | e1 | KING    | a1-h1 a2-h2
            a bishop stops at walls          | 4k3/8/8/8/8/1p1p2p1/1P1P2P1/2B1K3 w          | c1 | BISHOP  | c1
            a knight has nowhere to land     | 4k3/8/8/p2p2p1/Pp1P2P1/1Pp5/2P5/N3K3 w       | a1 | KNIGHT  | a1
            a pawn stops at one facing it    | 4k3/3p4/8/p2p2p1/P2P2P1/8/P7/4K3 w           | a2 | UP_PAWN | a2 a3
            facing pawns never pass          | 4k3/p7/8/8/8/p2p2p1/P2P2P1/4K3 w             | a2 | UP_PAWN | a2
            a king may be shut in            | 4k3/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB w       | f1 | KING    | f1
            one that may be taken is no bar  | 4k3/7p/8/8/8/8/7P/4K3 w                      | h2 | UP_PAWN | h2 g3-h3 f4-h4 e5-h5 d6-h6 c7-h7
            a queue moves up, but never past | k1b5/1p1p3p/1P1P4/7P/7P/1p1p3P/1P1P3P/K1B5 w | h2 | UP_PAWN | h2 h3 h4 h5 h6
            a free pawn runs                 | 4k3/8/8/8/7P/8/8/4K3 w                       | h4 | UP_PAWN | h4 h5 h6 h7
            a pawn captures                  | 4k3/8/2p5/1P6/8/8/8/4K3 w                    | b5 | UP_PAWN | b5 a6-c6 a7-d7
            """)
    void range(String name, String fen, String home, PieceKind kind, String expected) {
        long found = 0;
        for (PieceRange range : reach(fen).us().ranges) {
            if (range.home == squares(home) && range.kind == kind) {
                found |= range.squares;
            }
        }
        assertEquals(squares(expected), found);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a wall stands                   | 4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w     | a4 d4 g4 a5 d5 g5
            a king behind it takes it apart | 8/8/8/p2p2p1/P2P2P1/8/k7/4K3 w      |
            a capture that only stalemates  | 8/8/8/8/8/1p1p4/1P1P4/K1B4k w       | c1 b2 d2 b3 d3
            the same with a pawn to move    | 8/8/8/8/7P/1p1p4/1P1P4/K1B4k w      |
            the same with room for the king | 8/8/8/8/8/2p1p1p1/2P1P1P1/K2B3k w   |
            a capture that unblocks a pawn  | 8/p7/P1p5/k1P5/Pp6/1P4p1/6Pp/7K w   |
            a bishop shut in is a wall      | 4k3/8/8/8/8/1p1p2p1/1P1P2P1/2B1K3 w | c1 b2 d2 g2 b3 d3 g3
            """)
    void walls(String name, String fen, String expected) {
        assertEquals(expected == null ? 0 : squares(expected), reach(fen).walls());
    }

    /** In the first round every other piece is still a wall, so only castling moves the king. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            White swaps       | 4k3/8/8/8/8/8/4PPPP/4BKRB w G | f1 g1
            Black swaps       | 4bkrb/4pppp/8/8/8/8/8/4K3 w g | f8 g8
            White is hindered | 4k3/8/8/8/8/8/PPPP4/RKB5 w A  | b1
            Black is hindered | rkb5/pppp4/8/8/8/8/8/4K3 w a  | b8
            """)
    void castling(String name, String fen, String king) {
        Board board = Bridge.board(Position.fromFen(fen));
        long side = board.ourCastlingRooks() != 0 ? board.us : board.them;
        SideRanges army = new SideRanges(board, side);
        army.grow(new SideRanges(board, board.occupied() ^ side));
        assertEquals(squares(king), army.king.squares);
    }

    static Reachability reach(String fen) {
        return Reachability.of(Bridge.board(Position.fromFen(fen)));
    }

    /** Squares, and runs of squares along a rank such as a1-h1. */
    static long squares(String names) {
        long squares = 0;
        for (String run : names.toUpperCase(Locale.ROOT).split(" ", -1)) {
            int last = Square.valueOf(run.substring(run.length() - 2)).index();
            for (int square = Square.valueOf(run.substring(0, 2)).index(); square <= last; square++) {
                squares |= 1L << square;
            }
        }
        return squares;
    }
}
