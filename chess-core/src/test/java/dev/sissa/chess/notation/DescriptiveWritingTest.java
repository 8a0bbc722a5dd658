package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.converter.ConvertWith;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptiveWritingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7k/8/8/8/8/8/4P3/4K3 w          | e2e4  | P-K4
            7k/8/8/8/8/8/2P5/4K3 w          | c2c4  | P-B4
            7k/8/8/8/8/8/2P2P2/4K3 w        | c2c4  | P-QB4
            7k/8/8/8/8/8/8/1N2K1N1 w        | g1f3  | N-KB3
            7k/8/8/8/8/5N2/8/1N2K3 w        | b1d2  | QN-Q2
            8/7k/8/8/8/8/4K3/R5R1 w         | a1d1  | QR-Q1
            8/7k/8/8/8/8/4K3/R5R1 w         | g1d1  | KR-Q1
            7k/8/8/8/8/4R3/8/K3R3 w         | e1e2  | R(1)-K2
            6k1/8/8/8/8/Q7/7K/Q1Q5 w        | a1b2  | Q(R1)-N2
            6k1/8/8/8/8/Q7/7K/Q1Q5 w        | a3b2  | Q(3)-N2
            7k/8/8/1p4p1/8/8/8/K1B2B2 w     | f1b5  | KBxP
            7k/8/8/1p4p1/8/8/8/K1B2B2 w     | c1g5  | QBxP
            7k/8/8/1p4n1/8/8/8/K1B2B2 w     | c1g5  | BxN
            7k/8/8/1n3n2/8/3B4/8/K7 w       | d3b5  | BxQN
            7k/8/8/1b1R1b2/8/8/8/K7 w       | d5b5  | RxB(N5)
            7k/3n4/8/3R4/8/3n4/8/K7 w       | d5d7  | RxN(7)
            7k/8/8/2p1p3/3P4/8/8/K7 w       | d4c5  | PxBP
            7k/8/8/3p4/2P1P3/8/8/K7 w       | e4d5  | KPxP
            7k/8/8/1p1R2p1/8/8/8/K7 w       | d5g5  | RxKNP
            7k/8/5p2/3pP3/8/8/8/K7 w - d6   | e5d6  | PxP e.p.
            7k/8/5p2/3pP3/8/8/8/K7 w - d6   | e5f6  | PxBP
            8/8/8/2Pp4/2P5/8/8/K6k w - d6   | c4d5  | P(4)xP
            8/2k5/8/3pP3/8/8/8/K7 w - d6    | e5d6  | PxP e.p. ch
            8/4P3/7k/8/8/8/8/K7 w           | e7e8q | P-K8(Q)
            r6k/1P6/8/8/8/8/8/1K6 w         | b7a8r | PxR(R)ch
            4k3/8/8/8/8/8/8/K1B2B2 w        | f1b5  | B-QN5ch
            r5k1/5ppp/8/8/8/8/8/R3K3 w      | a1a8  | RxR mate
            5k2/8/8/8/8/8/8/R3K2R w KQ      | e1g1  | O-O ch
            5k2/8/8/8/8/8/8/RK6 w A         | b1a1  | O-O-O
            """)
    void writesTheShortestFormForEitherSide(String fen, @ConvertWith(ToMove.class) Move move, String text) {
        Position position = Position.fromFen(fen);
        assertEquals(text, Descriptive.format(position, move));
        assertEquals(move, Descriptive.parse(position, text));
        Position mirrored = position.mirrored();
        Move reply = Descriptive.parse(mirrored, text);
        assertEquals(move.from().mirrored(), reply.from());
        assertEquals(move.to().mirrored(), reply.to());
        assertEquals(text, Descriptive.format(mirrored, reply));
    }

    @Test
    void writesMorphysOperaGame() {
        List<Move> moves = San.parseLine(
                Position.initial(),
                "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7"
                        + " O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8");
        assertEquals(
                "1. P-K4 P-K4 2. N-KB3 P-Q3 3. P-Q4 B-N5 4. PxP BxN 5. QxB PxP 6. B-QB4 N-KB3 7. Q-QN3 Q-K2"
                        + " 8. N-B3 P-B3 9. B-KN5 P-N4 10. NxP PxN 11. BxNPch QN-Q2 12. O-O-O R-Q1 13. RxN RxR"
                        + " 14. R-Q1 Q-K3 15. BxRch NxB 16. Q-N8ch NxQ 17. R-Q8 mate",
                Descriptive.formatLine(Position.initial(), moves));
    }

    @Test
    void refusesAnIllegalMove() {
        assertThrows(IllegalMoveException.class, () -> Descriptive.format(Position.initial(), Move.parse("e3e4")));
    }

    @Property(seed = "1", tries = 300)
    @Tag("slow")
    void everyMoveIsReadBack(@ForAll(supplier = Positions.class) Position position) {
        for (Move move : position.legalMoves()) {
            assertEquals(move, Descriptive.parse(position, Descriptive.format(position, move)));
        }
    }

    @Property(seed = "1", tries = 50)
    void everyLineIsReadBack(@ForAll(supplier = Positions.class) Position start, @ForAll Random random) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        while (moves.size() < 60 && position.legalMoveCount() > 0) {
            List<Move> choice = position.legalCaptures().isEmpty() ? position.legalMoves() : position.legalCaptures();
            Move move = choice.get(random.nextInt(choice.size()));
            moves.add(move);
            position = position.apply(move);
        }
        String line = Descriptive.formatLine(start, moves);
        assertEquals(moves, Descriptive.parseLine(start, line));
        assertEquals(position, Descriptive.play(start, line.replaceAll("[0-9]+\\.+ ", "")));
    }
}
