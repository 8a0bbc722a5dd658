package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.testing.Positions;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PremoveTest {
    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq, e7, e5 d6 e6 f6",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq, a2, a3 b3 a4",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq, c8, h3 g4 f5 a6 e6 b7 d7",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQq, e8, d7 e7 f7 c8 d8 f8",
        "4k3/P7/8/8/8/8/8/4K3 b, a7, a8 b8",
        "1k5r/8/8/8/8/8/8/4K3 w h, b8, a7 b7 c7 a8 c8 h8",
        "4k3/8/8/8/8/8/8/4K3 w, d4, ''"
    })
    void aPieceMayGoWhereItsPatternReaches(String fen, String from, String targets) {
        SquareSet found = Position.fromFen(fen).premoveTargets(Square.parse(from));
        assertEquals(targets, found.stream().map(Square::toString).collect(Collectors.joining(" ")));
    }

    @Property(seed = "1", tries = 200)
    void everyLegalReplyCouldBePremoved(@ForAll(supplier = Positions.class) Position position) {
        for (Move move : position.legalMoves()) {
            for (Move reply : position.apply(move).legalMoves()) {
                assertTrue(position.premoveTargets(reply.from()).contains(reply.to()));
            }
        }
    }
}
