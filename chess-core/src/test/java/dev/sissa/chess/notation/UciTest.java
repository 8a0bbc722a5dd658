package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UciTest {
    @ParameterizedTest
    @CsvSource({
        // first rank and rights, then the text read, written, and written for a Chess960 engine
        "R3K2R w KQ, e1g1, e1g1, e1h1",
        "R3K2R w KQ, e1h1, e1g1, e1h1",
        "R3K2R w KQ, e1a1, e1c1, e1a1",
        "R3K2R w KQ, e1f1, e1f1, e1f1",
        "1R2K3 w B,  e1c1, e1b1, e1b1",
        "3K3R w H,   d1g1, d1h1, d1h1",
        "5K1R w H,   f1g1, f1g1, f1g1",
    })
    void readsBothSpellingsOfCastling(String rank, String text, String written, String forChess960) {
        Position position = Position.fromFen("4k3/8/8/8/8/8/8/" + rank);
        Move move = Uci.parse(position, text);
        assertEquals(written, Uci.format(position, move));
        assertEquals(forChess960, Uci.formatChess960(position, move));
    }

    @ParameterizedTest
    @CsvSource({"b7b8, PROMOTION_PIECE_NEEDED", "e1a1, NO_CASTLING_RIGHT", "e1h1q, CASTLING_MISSPELLED"})
    void anIllegalMoveIsNeitherReadNorWritten(String text, IllegalReason reason) {
        Position position = Position.fromFen("4k3/1P6/8/8/8/8/8/R3K2R w K");
        assertEquals(
                reason,
                assertThrows(IllegalMoveException.class, () -> Uci.parse(position, text))
                        .reason());
        assertThrows(IllegalMoveException.class, () -> Uci.format(position, Move.parse(text)));
    }

    @Property(seed = "1")
    void whatIsWrittenIsReadBack(@ForAll(supplier = Positions.class) Position position) {
        for (Move move : position.legalMoves()) {
            assertEquals(move, Uci.parse(position, Uci.format(position, move)));
            assertEquals(move, Uci.parse(position, Uci.formatChess960(position, move)));
        }
    }

    @Test
    void aLineIsReadInEitherSpellingOfCastlingAndWrittenInOne() {
        Position start = Position.fromFen("4k3/8/8/8/8/8/6p1/R3K3 w Q");
        List<Move> moves = Uci.parseLine(start, " 1. e1a1\tG2G1N\r\n2. d1g1 *");
        assertEquals("e1c1 g2g1n d1g1", Uci.formatLine(start, moves));
        assertEquals(List.of(), Uci.parseLine(start, " "));
        assertEquals(
                8,
                assertThrows(NotationException.class, () -> Uci.parseLine(start, "e1c1 e8e9"))
                        .index());
        assertThrows(IllegalMoveException.class, () -> Uci.parseLine(start, "e1c1 e1c1"));
        assertThrows(IllegalMoveException.class, () -> Uci.formatLine(Position.initial(), moves));
    }
}
