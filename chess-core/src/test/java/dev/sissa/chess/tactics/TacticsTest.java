package dev.sissa.chess.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.pgn.PgnNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TacticsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k3/4n3/8/3p4/8/8/8/K2RR3 w        | d1d5  |  1 | the defender is pinned
            4k3/4n3/8/3p4/8/8/8/K2R4 w         | d1d5  | -4 | the defender is free
            3rk3/3r4/8/3p4/8/8/3R4/K2R4 w      | d2d5  | -4 | both sides have a battery
            4k3/2p5/3p4/8/4N3/8/8/K3R3 w       | e4d6  |  1 | only the king may answer a double check
            4k3/8/8/8/3p4/8/4P3/K7 w           | e2e4  | -1 | the recapture is en passant
            4k3/8/8/3pP3/8/8/8/K7 w - d6       | e5d6  |  1 | the capture is en passant
            r3k3/1P6/8/8/8/8/8/7K w            | b7a8q | 13 | a capture promotes
            r3k3/1P6/8/8/8/8/8/7K w            | b7b8n | -1 | the new piece is taken
            r3k3/8/8/8/8/8/1p6/n1R4K w         | c1a1  | -10 | the recapture promotes
            4k3/5p2/8/8/2B5/8/8/K4R2 w         | c4f7  |  1 | the king cannot take a defended piece
            4k3/8/8/8/8/8/8/5KR1 w G           | f1g1  |  0 | castling takes nothing
            """)
    void exchangesFollowTheLegalCaptures(String fen, String move, int value, String why) {
        assertEquals(value, Tactics.exchange(Position.fromFen(fen), Move.parse(move)), why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k3/8/8/8/3pP3/8/8/K7 b - e3   | [e4] | []
            4k3/8/8/8/3pP3/8/8/K7 b        | []   | []
            4k3/8/2n5/1B6/8/8/8/K7 w       | []   | [c6]
            4k3/1p6/2n5/1B6/8/8/8/K7 w     | []   | []
            4k3/8/8/r3N3/3P4/8/8/K3r3 w    | [e5] | []
            """)
    void hangingPiecesAreFoundForBothSides(String fen, String white, String black) {
        assertEquals(white, Tactics.hanging(Position.fromFen(fen), Color.WHITE).toString());
        assertEquals(black, Tactics.hanging(Position.fromFen(fen), Color.BLACK).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r3k3/8/8/3N4/8/8/8/7K w        | Nc7  | The knight on c7 forks the king and the rook on a8.
            r2qk3/8/8/3N4/8/8/8/7K w       | Nc7  |
            4k3/8/8/8/4N3/8/8/K3R3 w       | Nf6  | The knight on f6 gives a double check with the rook on e1.
            4k3/8/8/8/4N3/8/8/K3R3 w       | Nc3  | The knight on c3 gives a discovered check from the rook on e1.
            6rk/6pp/8/6N1/8/8/8/K7 w       | Nf7  | The knight on f7 gives a smothered mate.
            6k1/5ppp/8/8/8/8/8/K2R4 w      | Rd8  | The rook on d8 gives a back-rank mate.
            3q3k/8/8/8/3N4/8/8/K2R4 w      | Nf5  | The knight on f5 makes a discovered attack by the rook on d1 against the queen on d8.
            3q3k/8/8/8/8/3P4/8/K2R4 w      | d4   |
            4k3/8/2n5/8/8/8/8/K4B2 w       | Bb5  | The bishop on b5 pins the knight on c6 to the king.
            4k3/8/2n5/8/B7/8/8/K7 w        | Bb5  |
            4k3/3p4/8/8/8/8/8/K4B2 w       | Bb5  |
            4q3/8/8/4k3/8/8/8/K6R w        | Re1  | The rook on e1 skewers the king to the queen on e8.
            5k2/8/8/8/8/8/8/4K2R w K       | O-O  |
            """)
    void aMotifIsPutIntoWords(String fen, String san, String sentence) {
        Position position = Position.fromFen(fen);
        assertEquals(
                Stream.ofNullable(sentence).toList(),
                Tactics.motifs(position, San.parse(position, san)).stream()
                        .map(Motif::description)
                        .toList());
    }

    @Test
    void aMotifsMarksGoIntoAComment() {
        Move pin = Move.parse("f1b5");
        List<Mark> marks = Tactics.motifs(Position.fromFen("4k3/8/2n5/8/8/8/8/K4B2 w"), pin)
                .get(0)
                .marks();
        assertEquals(
                List.of("[%csl Rc6] [%cal Rb5e8]"),
                PgnNode.of(pin).withMarks(marks).comments());
    }

    @Test
    void anIllegalMoveThrowsAsApplyDoes() {
        Position start = Position.initial();
        for (Move move : List.of(Move.parse("a1a3"), Move.parse("e4e5"), Move.parse("N@f3"))) {
            String message = assertThrows(IllegalMoveException.class, () -> start.apply(move))
                    .getMessage();
            assertEquals(
                    message,
                    assertThrows(IllegalMoveException.class, () -> Tactics.exchange(start, move))
                            .getMessage());
            assertEquals(
                    message,
                    assertThrows(IllegalMoveException.class, () -> Tactics.motifs(start, move))
                            .getMessage());
        }
    }

    @Test
    void aVariantIsRefused() {
        Position atomic = Position.initial(Variant.ATOMIC);
        Move move = Move.parse("e2e4");
        for (Runnable call : List.<Runnable>of(
                () -> Tactics.exchange(atomic, move),
                () -> Tactics.motifs(atomic, move),
                () -> Tactics.hanging(atomic, Color.WHITE),
                () -> Tactics.xRays(atomic, Color.WHITE))) {
            assertTrue(assertThrows(IllegalArgumentException.class, call::run)
                    .getMessage()
                    .contains("not for Atomic"));
        }
    }

    /** A search of every order of the captures would not end. */
    @Test
    void aBoardFullOfQueensIsJudged() {
        Position queens = Position.fromFen("kqqqqqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w");
        for (Move move : queens.legalMoves()) {
            assertEquals(0, Tactics.exchange(queens, move) % 9);
        }
        assertEquals(
                Tactics.hanging(queens, Color.WHITE).size(),
                Tactics.hanging(queens, Color.BLACK).size());
    }
}
