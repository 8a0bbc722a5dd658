package dev.sissa.chess.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The searches see older pawn rules through these methods, and must see what {@link PawnRules} says. */
class NarrowingTest {
    private static final int START = 3;

    @ParameterizedTest
    @CsvSource({
        "4k3/1P6/8/2Pp4/5p2/8/4P3/4K3 w - d6, EN_PASSANT, false, 12, true",
        "4k3/1P6/8/2Pp4/5p2/8/4P3/4K3 w - d6, EN_PASSANT, true, 9, true",
        "4k3/1P6/8/2Pp4/5p2/8/4P3/4K3 w - d6, FREE, false, 11, false",
        "4k3/1P6/8/2Pp4/5p2/8/4P3/4K3 w - d6, FORBIDDEN, false, 10, false",
        "8/8/2p5/2Pp4/8/1q6/8/K1k5 w - d6, EN_PASSANT, false, 1, true",
        "8/8/2p5/2Pp4/8/1q6/8/K1k5 w - d6, FREE, false, 0, false",
        "8/8/2p5/2P5/8/1q6/8/K1k5 w, EN_PASSANT, false, 0, false",
    })
    void olderRulesTakeMovesAway(String fen, PawnPassing passing, boolean queenOnly, int count, boolean keepsSquare) {
        Position position = Position.fromFen(fen);
        PawnRules rules = PawnRules.of(passing, queenOnly);
        Narrowing narrowing = Bridge.narrowing(rules);
        Board board = Bridge.board(position);
        short[] codes = new short[START + MoveLister.capacity(board)];
        List<Move> moves = IntStream.range(START, narrowing.list(board, codes, START))
                .mapToObj(i -> Bridge.move(board, codes[i]))
                .toList();
        assertEquals(count, moves.size());
        assertEquals(rules.legalMoves(position), moves);
        assertEquals(count > 0, narrowing.hasMove(board));
        assertEquals(keepsSquare, narrowing.normalized(board).enPassant() != 0);
    }
}
