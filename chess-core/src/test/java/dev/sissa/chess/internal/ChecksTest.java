package dev.sissa.chess.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.testing.Positions;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChecksTest {
    private static void assertListsTheChecks(Position position) {
        Board board = Bridge.board(position);
        Checks checks = new Checks();
        assertEquals(
                position.legalMoves().stream().filter(position::givesCheck).toList(),
                IntStream.range(0, checks.list(board, Narrowing.NONE))
                        .mapToObj(i -> Bridge.move(board, checks.get(i)))
                        .toList());
    }

    @Property(seed = "7", tries = 5000)
    void theChecksAreTheLegalMovesThatGiveCheck(@ForAll(supplier = Positions.class) Position position) {
        assertListsTheChecks(position);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5k2/8/8/8/8/8/8/4K2R w K",
                "8/8/8/8/8/8/8/R3K2k w Q",
                "8/8/8/R2pP2k/8/8/8/4K3 w - d6",
                "8/4P3/8/8/8/8/8/K3k3 w",
                "3r4/4P3/8/8/7k/8/8/K7 w"
            })
    void castlingEnPassantAndPromotionCanCheck(String fen) {
        assertListsTheChecks(Position.fromFen(fen));
    }
}
