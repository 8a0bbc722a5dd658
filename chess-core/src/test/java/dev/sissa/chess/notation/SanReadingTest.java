package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.converter.ConvertWith;
import org.junit.jupiter.params.provider.CsvSource;

class SanReadingTest {
    private static Position position(String fen) {
        return fen.equals("start") ? Position.initial() : Position.fromFen(fen);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start                              | e2e4  | e4,e2-e4,e2e4,Pe4,♙e4,e2–e4,e4!?,e4+,e4 !,e4#,e4†,e4‡
            start                              | g1f3  | Nf3,nf3,Ngf3,N1f3,Ng1f3,Ng1-f3,N-f3,g1f3,g1-f3,♘f3,♞f3
            start                              | a2a3  | a3
            start                              | h2h4  | h4
            4r2k/8/8/8/8/8/4N3/1N2K3 w         | b1c3  | Nc3,Nbc3
            4r2k/8/8/8/8/8/4N3/1N2K3 w         | e1d1  | Kd1,♔d1,♚d1
            6k1/8/8/8/8/2n5/1P1B4/6K1 w        | b2c3  | bxc3,bc3,xc3,b2xc3
            6k1/8/8/8/8/2n5/1P1B4/6K1 w        | d2c3  | Bxc3,Bc3,B:c3,Bc3:,B×c3,BXc3,Bd2xc3,Bdxc3,B2xc3
            8/1P5k/8/8/8/8/8/K7 w              | b7b8q | b8Q,b8=Q,b8q,b8(Q),b8/Q,b8=♕,b7b8q,b7-b8=Q+
            8/1P5k/8/8/8/8/8/K7 w              | b7b8b | b8B,b8b,b8=b
            4k3/8/8/8/8/8/8/R3K2R w KQ         | e1c1  | O-O-O,0-0-0,o-o-o,OOO,0–0–0,O-O-O+!,e1c1,e1a1,Ke1-c1
            4k3/8/8/8/8/8/8/R3K2R w KQ         | e1g1  | O-O,0-0,O‑O,e1g1,e1h1
            4k3/8/8/8/8/8/8/5KR1 w G           | f1g1  | O-O,f1g1
            6k1/8/8/3p4/2P5/8/8/6K1 w          | c4d5  | cd5,cxd5
            6k1/8/8/3pP3/8/8/8/6K1 w - d6      | e5d6  | exd6,exd6 e.p.,exd6e.p.,ed6ep,exd6+ e. p.,exd6 e.p.!
            6k1/8/8/8/3pP3/8/8/6K1 b - e3      | d4e3  | dxe3 e.p.
            """)
    void readsMovesAsPeopleTypeThem(String fen, String move, String spellings) {
        for (String text : spellings.split(",", -1)) {
            assertEquals(Move.parse(move), San.parse(position(fen), text), text);
        }
    }

    @Test
    void ignoresSpaceAroundTheMove() {
        assertEquals(Move.parse("e2e4"), San.parse(Position.initial(), "\uFEFF \t\u00A0e4\r\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''     | 0 | expected a piece (K Q R B N), a file from a to h, or O-O
            Sf3    | 0 | expected a piece (K Q R B N), a file from a to h, or O-O
            Кf3    | 0 | expected a piece (K Q R B N), a file from a to h, or O-O
            \u0080 | 0 | expected a piece (K Q R B N), a file from a to h, or O-O
            2e4    | 0 | expected a piece (K Q R B N), a file from a to h, or O-O
            i4     | 0 | expected a piece (K Q R B N), a file from a to h, or O-O
            N      | 1 | expected a file from a to h
            Nxi3   | 2 | expected a file from a to h
            e      | 1 | expected a rank from 1 to 8
            e9     | 1 | expected a rank from 1 to 8
            e0     | 1 | expected a rank from 1 to 8
            bb4    | 1 | a pawn names its file only to capture; write a piece as a capital
            e4e    | 2 | unexpected 'e'
            e4-    | 2 | unexpected '-'
            e4 e5  | 3 | unexpected 'e'
            K@e4   | 0 | a king cannot be dropped
            N@     | 2 | expected a file from a to h
            @e8=Q  | 3 | unexpected '='
            e8P    | 2 | expected the queen, rook, bishop or knight that the pawn becomes
            e8=    | 3 | expected the queen, rook, bishop or knight that the pawn becomes
            e8(Q   | 4 | expected ')'
            O      | 1 | expected O-O or O-O-O
            0-1    | 1 | expected O-O or O-O-O
            O-O-   | 3 | unexpected '-'
            """)
    void unreadableTextSaysWhereAndWhy(String text, int index, String problem) {
        NotationException error = assertThrows(NotationException.class, () -> San.parse(Position.initial(), text));
        String shown = text.replace("\u0080", "\\u0080");
        assertEquals(
                "Cannot read the move at index " + index + " of \"" + shown + "\": " + problem, error.getMessage());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start                           | c6        | c2c6  | CANNOT_MOVE_THAT_WAY
            start                           | Nd2       | b1d2  | OWN_PIECE_ON_TARGET
            start                           | Bc4       | f1c4  | BLOCKED
            start                           | exd3      | e2d3  | NOTHING_TO_CAPTURE
            start                           | Nxf3      | g1f3  | NOT_A_CAPTURE
            start                           | Nf3:      | g1f3  | NOT_A_CAPTURE
            start                           | e2xe4     | e2e4  | NOT_A_CAPTURE
            start                           | e4=Q      | e2e4q | NOT_A_PROMOTION
            start                           | e3e4      | e3e4  | NO_PIECE
            start                           | Bg1f3     |       | NO_SUCH_PIECE
            start                           | Ncf3      |       | NO_SUCH_PIECE
            start                           | O-O       | e1g1  | CASTLING_PATH_BLOCKED
            4k3/8/8/8/8/8/8/R3K2R w Q       | O-O       |       | NO_CASTLING_RIGHT
            4k3/8/8/8/8/8/8/R3K2R w KQ      | Qd4       |       | NO_SUCH_PIECE
            4k3/8/8/8/8/8/8/R3K2R w KQ      | Kg1       | e1g1  | CANNOT_MOVE_THAT_WAY
            4k3/8/8/8/8/8/8/R3K2R w KQ      | Ke1xh1    | e1g1  | NOT_A_CAPTURE
            4k3/8/8/8/8/8/8/5KR1 w G        | Kg1       | f1g1  | OWN_PIECE_ON_TARGET
            3rk3/8/8/8/8/8/8/4K3 w          | Kd1       | e1d1  | PUTS_KING_IN_CHECK
            4r2k/8/8/8/8/8/4N3/1N2K3 w      | Nf4       | e2f4  | PINNED
            8/1P5k/8/8/8/8/8/K7 w           | b8        | b7b8  | PROMOTION_PIECE_NEEDED
            6k1/8/8/3p4/2P5/8/8/6K1 w       | d5        |       | NO_SUCH_PIECE
            6k1/8/8/3p4/2P5/8/8/6K1 w       | xc5       |       | NO_SUCH_PIECE
            6k1/8/8/3p4/2P5/8/8/6K1 w       | cxd5 e.p. | c4d5  | NOT_EN_PASSANT
            """)
    void illegalMoveGivesTheMostTellingReason(
            String fen, String text, @ConvertWith(ToMove.class) Move move, IllegalReason reason) {
        Position position = position(fen);
        IllegalMoveException error = assertThrows(IllegalMoveException.class, () -> San.parse(position, text));
        assertEquals(reason, error.reason());
        assertEquals(Optional.ofNullable(move), error.move());
        assertEquals(text, error.text());
        assertEquals(
                "Illegal move " + text + ": " + reason.description() + ". Position: " + position, error.getMessage());
    }

    @Test
    void ambiguousMoveListsItsLegalCandidates() {
        Position position = Position.fromFen("4k3/R7/8/8/8/8/4K3/R6R w");
        AmbiguousMoveException error = assertThrows(AmbiguousMoveException.class, () -> San.parse(position, "Rd1"));
        assertEquals(List.of(Move.parse("a1d1"), Move.parse("h1d1")), error.candidates());
        assertEquals("Rd1", error.text());
    }

    @Test
    void anAmbiguousMoveInALineGivesThePositionOfItsCandidates() {
        Position start = Position.initial();
        AmbiguousMoveException error =
                assertThrows(AmbiguousMoveException.class, () -> San.parseLine(start, "d4 d5 Nf3 Nf6 Nd2"));
        assertEquals(San.play(start, "d4 d5 Nf3 Nf6"), error.position());
    }
}
