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

class DescriptiveReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            7k/8/8/8/8/8/4P3/4K3 w        | e2e4  | p-k4; P—K 4; P to K4; KP-K4!?; P(K2)-K4 ch; P-K4.; \u00A0P - K4
            7k/8/8/8/8/8/8/1N2K1N1 w      | g1f3  | Kt-KB3; KKt-B3; K Kt - K B 3; N(KN1)-B3; kn-b3
            8/7k/8/8/8/8/4K3/R5R1 w       | a1d1  | R(R1)-Q1; R/R-Q1; R (QR) - Q sq.; QR(1)-Qsq
            8/7k/8/8/8/8/4K3/6R1 w        | g1d1  | QR-Q1; KR-Q1
            7k/8/8/8/8/4R3/8/K3R3 w       | e1e2  | R/1-K2; R1-K2; R/K1-K2
            7k/8/8/1n3n2/8/3B4/8/K7 w     | d3f5  | BxKKt; B x N(B5); B takes Kt/KB5; B×KN; KB:KN; B-B5
            7k/8/8/1n6/8/8/8/K1B2B2 w     | c1g5  | B-N5
            7k/8/8/3pP3/8/8/8/K7 w - d6   | e5d6  | PxP; PxQPep; PxP (e.p.); PxP(Q5) e. p.!
            8/4P3/7k/8/8/8/8/K7 w         | e7e8n | P-K8(Kt); P-K8=N; P-K8/N; P-K8N; P-K8 = Kt
            3r3k/4P3/8/8/8/8/8/K7 w       | e7d8q | PxR(Q); PxR/Q; PxRQ; PxR(Q8)(Q)ch
            4k3/8/8/8/8/8/8/K1B2B2 w      | f1b5  | B-N5ch; B-N5+; B-N5 check; B-N5 (ch); B-N5 dis. ch.; B-N5 mate
            1k6/8/1K6/8/8/8/2R5/5R2 w     | f1f8  | R-B8 mate; R-B8 checkmate; R-B8#
            4k3/8/8/8/8/8/8/R3K2R w KQ    | e1g1  | 0-0; OO; o – o; Castles K; Castles(KR); castles king's side
            4k3/8/8/8/8/8/8/R3K2R w KQ    | e1c1  | 0-0-0; O - O - O; Castles QR; Castles (Q); Castles queenside
            4k3/8/8/8/8/8/8/R3KB1R w KQ   | e1c1  | Castles
            5k2/8/8/8/8/8/8/R3K2R w KQ    | e1g1  | Castles ch
            """)
    void readsEveryFormThatFitsOneMove(String fen, @ConvertWith(ToMove.class) Move move, String forms) {
        for (String form : forms.split(";", -1)) {
            assertEquals(move, Descriptive.parse(Position.fromFen(fen), form), form);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            P-K4 P-K4 Kt-KB3 N-QB3 B-N5 P-QR3 BxN QPxB                   | e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6
            1.P - K 4, P - Q 4; 2.P x P, Q x P; 3.Kt - Q B 3 1-0         | e4 d5 exd5 Qxd5 Nc3
            P-K4 P-Q4 Q-N4 BxQ B-K2 BxB Kt x B P x K P                   | e4 d5 Qg4 Bxg4 Be2 Bxe2 Nxe2 dxe4
            P-K4 P-K4 N-KB3 N-KB3 B-K2 B-K2 Castles K-B1 P-Q3            | e4 e5 Nf3 Nf6 Be2 Be7 O-O Kf8 d3
            P-K4 P-K4 N-KB3 N-KB3 B-K2 B-K2 Castles KR-B1                | e4 e5 Nf3 Nf6 Be2 Be7 O-O Rf8
            P-K4 P-K4 N-KB3 N-KB3 B-K2 B-K2 Castles Kt-B3                | e4 e5 Nf3 Nf6 Be2 Be7 O-O Nc6
            P-K4 P-K4 N-KB3 N-KB3 B-K2 B-K2 0-0 0-0 0-1                  | e4 e5 Nf3 Nf6 Be2 Be7 O-O O-O
            1. P-K4 P-K3 2. P-K5 P-Q4 3. PxP e.p. B x P 4. B-N5 ch P-B3  | e4 e6 e5 d5 exd6 Bxd6 Bb5 c6
            """)
    void readsALine(String descriptive, String san) {
        assertEquals(San.parseLine(Position.initial(), san), Descriptive.parseLine(Position.initial(), descriptive));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""        | 0 | expected a piece, such as P, Kt, QR or KBP, or O-O
            e4        | 0 | expected a piece, such as P, Kt, QR or KBP, or O-O
            Nf3       | 1 | expected - or x
            R(1-K2    | 1 | expected - or x
            P-K9      | 2 | expected a square, such as K4 or QB3
            Pxe5      | 2 | expected the piece that is captured, such as P, Kt or QBP
            P-K8(K)   | 4 | unexpected '('
            P-K4 P-K4 | 5 | unexpected 'P'
            O-O e.p.  | 4 | unexpected 'e'
            """)
    void unreadableTextSaysWhere(String text, int index, String problem) {
        assertEquals(
                "Cannot read the descriptive move at index " + index + " of \"" + text + "\": " + problem,
                assertThrows(NotationException.class, () -> Descriptive.parse(Position.initial(), text))
                        .getMessage());
    }

    @Test
    void anErrorInALineCountsFromItsStart() {
        assertEquals(
                12,
                assertThrows(NotationException.class, () -> Descriptive.play(Position.initial(), "1. P-K4 P-K44"))
                        .index());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7k/8/8/8/8/8/4P3/4K3 w          | Q-K4      | NO_SUCH_PIECE          |
            7k/8/8/8/8/8/4P3/4K3 w          | PxN       | NO_SUCH_VICTIM         |
            7k/8/8/8/8/8/4P3/4K3 w          | P-K5      | CANNOT_MOVE_THAT_WAY   | e2e5
            7k/8/8/8/8/4p3/4P3/4K3 w        | PxP       | CANNOT_MOVE_THAT_WAY   | e2e3
            7k/8/8/8/8/3p4/4P3/4K3 w        | P-Q3      | CANNOT_MOVE_THAT_WAY   | e2d3
            7k/8/8/8/8/3p4/4P3/4K3 w        | PxP e.p.  | NOT_EN_PASSANT         | e2d3
            7k/8/8/3pP3/8/8/8/K2N4 w - d6   | P-Q6      | CANNOT_MOVE_THAT_WAY   | e5d6
            7k/8/R7/3pP3/8/8/8/K7 w - d6    | RxP       | CANNOT_MOVE_THAT_WAY   | a6d5
            n6k/8/8/3pP3/8/8/8/K7 w - d6    | PxN       | CANNOT_MOVE_THAT_WAY   | e5a8
            4r2k/8/8/8/8/8/4N3/4K2N w       | N-QB3     | PINNED                 | e2c3
            8/4P3/7k/8/8/8/8/K7 w           | P-K8      | PROMOTION_PIECE_NEEDED | e7e8
            4k3/8/8/8/8/8/8/4K2R w K        | K-KN1     | CANNOT_MOVE_THAT_WAY   | e1g1
            5k2/8/8/8/8/8/8/RK6 w A         | K-QR1     | OWN_PIECE_ON_TARGET    | b1a1
            4k3/8/8/8/8/8/8/4K2R w K        | Castles Q | NO_CASTLING_RIGHT      |
            4k3/8/8/8/8/8/8/RN2K2R w Q      | Castles   | CASTLING_PATH_BLOCKED  | e1c1
            """)
    void anIllegalMoveSaysWhy(String fen, String text, IllegalReason reason, @ConvertWith(ToMove.class) Move move) {
        IllegalMoveException error =
                assertThrows(IllegalMoveException.class, () -> Descriptive.parse(Position.fromFen(fen), " " + text));
        assertEquals(reason, error.reason());
        assertEquals(Optional.ofNullable(move), error.move());
        assertEquals(text, error.text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7k/8/8/8/8/8/8/1N2K1N1 w      | N-B3    | b1c3 | g1f3
            7k/8/8/8/8/8/8/1N2K1N1 w      | N-B3ch  | b1c3 | g1f3
            4k3/8/8/8/8/8/8/K1B2B2 w      | B-N5    | c1g5 | f1b5
            7k/8/8/8/8/4R3/8/K3R3 w       | QR-K2   | e1e2 | e3e2
            7k/8/5p2/3pP3/8/8/8/K7 w - d6 | PxP     | e5d6 | e5f6
            1k6/8/1K6/8/8/8/2R5/5R2 w     | R-B8ch  | f1f8 | c2c8
            4k3/8/8/8/8/8/8/R3K2R w KQ    | Castles | e1g1 | e1c1
            """)
    void anAmbiguousMoveListsItsCandidates(
            String fen, String text, @ConvertWith(ToMove.class) Move one, @ConvertWith(ToMove.class) Move other) {
        AmbiguousMoveException error =
                assertThrows(AmbiguousMoveException.class, () -> Descriptive.parse(Position.fromFen(fen), text));
        assertEquals(List.of(one, other), error.candidates());
        assertEquals(text, error.text());
    }
}
