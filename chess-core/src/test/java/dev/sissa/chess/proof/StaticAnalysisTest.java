package dev.sissa.chess.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Narrowing;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaticAnalysisTest {
    /** Black is the winner. Where no rule stops the mate, the search must find one. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            no check is possible              | 4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w          | true
            a check, but flights remain       | 4k3/8/8/1p1p1p1p/1P1P1P1P/8/2b5/4K3 w    | true
            a bishop cannot block two flights | 4k3/8/8/1p1p1p1p/1P1P1P1P/8/2b5/2B1K3 w  | true
            two bishops can                   | 4k3/8/8/1p1p1p1p/1P1P1P1P/8/2b5/B1B1K3 w | false
            the only capture stalemates       | 8/8/8/7b/8/1p1p4/1P1P4/K1B4k w           | true
            with a move to spare it does not  | 8/8/8/7b/7P/1p1p4/1P1P4/K1B4k w          | false
            """)
    void stopsOnlyWhatCannotMate(String name, String fen, boolean stopped) {
        Board board = Bridge.board(Position.fromFen(fen));
        assertEquals(stopped, StaticAnalysis.provesCannotMate(board, board.blackToMove ? board.us : board.them));
        assertEquals(
                stopped ? Verdict.REFUTED : Verdict.PROVED,
                new HelpmateSearch(board, true, Narrowing.NONE, 200_000).run());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one pair               | 4k3/8/8/p7/P7/8/8/4K3 w           | true
            no pair                | 4k3/8/p7/8/P7/8/8/4K3 w           | false
            pawns that will meet   | 4k3/7p/8/p7/P7/8/7P/4K3 w         | true
            a white runner         | 4k3/8/8/p7/P7/8/7P/4K3 w          | false
            a black runner         | 4k3/7p/8/p7/P7/8/8/4K3 w          | false
            a rook, three pairs    | 4k3/8/8/p2p2p1/P2P2P1/8/8/4K2R w  | true
            a rook, two pairs      | 4k3/8/8/p2p4/P2P4/8/8/4K2R w      | false
            a knight, a white move | 4k3/8/8/p2p2p1/P2P2P1/8/P7/4K2N w | false
            a knight, a black move | 4k3/p7/8/p2p2p1/P2P2P1/8/8/4K2N w | false
            """)
    void theQuickTestAnalysesOnlyWhatLooksLocked(String name, String fen, boolean expected) {
        assertEquals(expected, QuickDeadCheck.looksLocked(Bridge.board(Position.fromFen(fen))));
    }
}
