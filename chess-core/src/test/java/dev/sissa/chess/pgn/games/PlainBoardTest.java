package dev.sissa.chess.pgn.games;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.notation.algebraic.PlainSan;
import dev.sissa.chess.testing.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which moves the shortcut takes. Reading a game cannot tell, because the parser takes whatever it leaves. */
class PlainBoardTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r3k2r/1P4p1/2n5/3pP2p/2P5/1QN2N2/P3B3/R3K2R w KQkq d6 3 9 | a3 a4 cxd5 Nd4 Nxd5 Bd3 Qb5 Rd1 Rxh5 Kd2 O-O O-O-O b8=Q bxa8=N
            r3k2r/1P4p1/2n5/3pP2p/2P5/1QN2N2/P3B3/R3K2R b KQkq - 3 9  | g6 g5 dxc4 Nxe5 Rxa2 Rf8 Kd7 O-O
            6k1/5ppp/8/8/8/8/4K3/R6R w                                | Ra8 Rad1 Rhd1 Rxh7
            4k3/8/8/8/8/8/8/R2K3R w                                   | Re1 Rb1
            4k3/8/8/8/8/8/8/RK4R1 w GA                                | O-O O-O-O
            """)
    void takesStrictSanThatOnePieceCanMean(String fen, String moves) {
        Position position = Position.fromFen(fen);
        for (String san : moves.split(" ", -1)) {
            Move move = San.parse(position, san);
            OpenLine line = lineFrom(position);
            assertEquals(move.toShort(), PlainBoard.of(position).tryPlay(PlainSan.of(san)), san);
            assertTrue(line.tryPlain(PlainSan.of(san)), san);
            assertEquals(position.apply(move), line.position());
            assertEquals(position, line.beforeLastMove());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r3k2r/1P4p1/2n5/3pP2p/2P5/1QN2N2/P3B3/R3K2R w KQkq d6 | b8 b8=K c8=Q bxc8=Q a1=Q exd6 cxb5 Nxd4 Nd5 Ne2 Rh6 Bb5 Nf3d4 nd4 a9 i4
            r3k2r/1P6/8/8/8/8/8/4K3 b q                           | O-O O-O-O
            4k3/8/8/R7/8/8/4K3/R6R w                              | Rd1 Ra3 Rh5
            4r2k/8/8/8/8/8/4N3/4K3 w                              | Nf4
            8/8/8/8/8/4k3/8/4K3 w                                 | Ke2
            """)
    void leavesEverythingElseToTheParser(String fen, String moves) {
        Position position = Position.fromFen(fen);
        for (String san : moves.split(" ", -1)) {
            OpenLine line = lineFrom(position);
            assertFalse(line.tryPlain(PlainSan.of(san)), san);
            assertEquals(position, line.position());
        }
    }

    @Property(seed = "3", tries = 150)
    void theShortcutPlaysOnlyWhatSanWould(@ForAll(supplier = Positions.class) Position position) {
        for (String text : plainTexts()) {
            OpenLine line = lineFrom(position);
            if (line.tryPlain(PlainSan.of(text))) {
                try {
                    assertEquals(position.apply(San.parse(position, text)), line.position(), text);
                } catch (ChessException refused) {
                    throw new AssertionError(text + " was played", refused);
                }
                assertEquals(position, line.beforeLastMove());
            }
        }
    }

    /** The board lives through many moves here, so its castling rights, en passant square and counters are put to the test. */
    @Property(seed = "5", tries = 300)
    void theShortcutKeepsUpWithAWholeGame(@ForAll long seed) {
        Random random = new Random(seed);
        Position position = random.nextBoolean() ? Position.chess960(random.nextInt(960)) : Positions.random(random);
        Movetext.Builder movetext = new Movetext.Builder(0, 0);
        OpenLine line = new OpenLine(position, null, movetext);
        for (int left = 150; left > 0 && position.legalMoveCount() > 0; left--) {
            for (CastlingSide side : CastlingSide.values()) {
                if (position.castlingMove(side).filter(position::isLegal).isEmpty()) {
                    assertFalse(line.tryPlain(PlainSan.of(side == CastlingSide.KINGSIDE ? "O-O" : "O-O-O")));
                }
            }
            Move move = position.legalMoves().get(random.nextInt(position.legalMoveCount()));
            Position next = position.apply(move);
            if (!line.tryPlain(PlainSan.of(San.format(position, move).replaceAll("[+#]", "")))) {
                line.play(move.toShort(), next);
            }
            assertEquals(move.toShort(), movetext.build("", true).mainLine()[line.size() - 1]);
            assertEquals(next, line.position());
            if (random.nextInt(10) == 0) {
                assertEquals(position, line.beforeLastMove());
            }
            position = next;
        }
    }

    @Example
    void theShortcutKnowsEveryPlainText() {
        plainTexts().forEach(text -> assertNotEquals(PlainSan.NONE, PlainSan.of(text), text));
        for (String text : List.of(
                "bb5", "xe4", "Pe4", "Sf3", "Nb1d2", "e9", "i4", "♘f3", "\0e4", "Nb1xxxxxNf3", "e7=Q", "Ne8=Q", "")) {
            assertEquals(PlainSan.NONE, PlainSan.of(text), text);
        }
    }

    @Property(seed = "4", tries = 20)
    void theShortcutPlaysEveryFirstMove(@ForAll long seed) {
        Position start = Position.chess960(Math.floorMod(seed, 960));
        for (Move move : start.legalMoves()) {
            int plain = PlainSan.of(San.format(start, move));
            assertEquals(
                    MoveCode.of(move.from().index(), move.to().index()),
                    PlainBoard.of(start).tryPlay(plain));
        }
    }

    private static OpenLine lineFrom(Position start) {
        return new OpenLine(start, null, new Movetext.Builder(0, 0));
    }

    private static List<String> plainTexts() {
        List<String> texts = new ArrayList<>(List.of("O-O", "O-O-O"));
        for (Square to : Square.values()) {
            for (String file : List.of("", "a", "b", "c", "d", "e", "f", "g", "h")) {
                texts.add(file + (file.isEmpty() ? "" : "x") + to);
                if (to.rank() == 0 || to.rank() == 7) {
                    texts.add(texts.get(texts.size() - 1) + "=" + "NBRQ".charAt(texts.size() % 4));
                }
                for (String piece : List.of("K", "Q", "R", "B", "N")) {
                    String rank = file.isEmpty() ? "" : String.valueOf(file.charAt(0) - 'a' + 1);
                    texts.addAll(List.of(
                            piece + file + to, piece + file + "x" + to, piece + rank + to, piece + rank + "x" + to));
                }
            }
        }
        return texts;
    }
}
