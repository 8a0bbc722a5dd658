package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.testing.Serialization;
import dev.sissa.chess.testing.VariantPositions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantNotationTest {
    private static final List<Algebraic> STYLES = List.of(
            Algebraic.standard(),
            Algebraic.standard().withLongForm(true),
            Algebraic.figurine(),
            Algebraic.of(Locale.forLanguageTag("nl")),
            Algebraic.of(Locale.forLanguageTag("ru")).withLongForm(true));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CRAZYHOUSE       | 4k3/8/8/8/8/8/8/4K3[P] w         | P@d5  | P@d5,@d5,p@d5,♙@d5,@d5!?
            CRAZYHOUSE       | 4k3/8/8/8/8/8/8/4K3[B] w         | B@b5  | B@b5+,b@b5,B@b5#
            CRAZYHOUSE       | 4k3/8/8/8/8/8/5PPP/6K1[r] b      | R@a1  | R@a1#
            CRAZYHOUSE       | 6k1/5ppp/8/8/8/8/8/R3K3[n] w     | a1a8  | Ra8+
            CRAZYHOUSE       | 4k3/8/8/8/8/8/8/1N2K3[N] w       | b1c3  | Nc3
            CRAZYHOUSE       | r3k3/8/8/8/8/8/8/4K3[] b q       | e8c8  | O-O-O
            ANTICHESS        | 8/P7/8/8/8/8/8/7k w              | a7a8k | a8=K,a8K,a7a8k
            ANTICHESS        | 7r/8/8/8/8/8/8/K1K5 w            | a1b1  | Kab1
            ANTICHESS        | 8/8/8/8/8/8/1p6/K7 w             | a1b2  | Kxb2#,Kxb2,Kb2+
            ATOMIC           | 4k3/4p3/8/8/8/8/8/K3R3 w         | e1e7  | Rxe7#
            ATOMIC           | 8/8/8/8/8/8/3k4/R3K3 w           | a1a2  | Ra2
            HORDE            | 4k3/8/8/8/8/8/8/P7 w             | a1a3  | a3
            HORDE            | 4k3/4P3/8/8/8/8/8/8 b            | e8e7  | Kxe7#
            RACING_KINGS     | 8/K7/8/8/8/8/8/7k w              | a7a8  | Ka8#
            RACING_KINGS     | 8/K6k/8/8/8/8/8/8 w              | a7a8  | Ka8
            RACING_KINGS     | K7/7k/8/8/8/8/8/8 b              | h7h8  | Kh8
            RACING_KINGS     | K7/7k/8/8/8/8/8/8 b              | h7h6  | Kh6#
            RACING_KINGS     | 8/8/4k3/8/4N3/8/K7/1N2R3 w       | b1c3  | Nc3
            KING_OF_THE_HILL | 4k3/8/8/8/8/4K3/8/8 w            | e3e4  | Ke4#
            THREE_CHECK      | 4k3/8/8/8/8/8/8/R3K3 w - - 1+3   | a1a8  | Ra8#
            THREE_CHECK      | 4k3/8/8/8/8/8/8/R3K3 w - - 2+3   | a1a8  | Ra8+
            """)
    void writesTheFirstSpellingAndReadsThemAll(Variant variant, String fen, String uci, String spellings) {
        Move move = Move.parse(uci);
        Position position = Position.fromFen(variant, fen);
        String[] texts = spellings.split(",", -1);
        assertEquals(texts[0], San.format(position, move));
        for (String text : texts) {
            assertEquals(move, San.parse(position, text), text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            STANDARD         | 4k3/8/8/8/8/8/8/4K3 w       | N@f3 | NO_DROPS
            STANDARD         | 8/P7/8/8/8/8/8/K6k w        | a8=K | NO_KING_PROMOTION
            CRAZYHOUSE       | 4k3/8/8/8/8/8/8/4K3[Pn] w   | N@f3 | NOT_IN_POCKET
            CRAZYHOUSE       | 4k3/8/8/8/8/8/8/4K3[P] w    | @a8  | PAWN_DROP_ON_BACK_RANK
            CRAZYHOUSE       | 4k3/8/8/8/8/8/8/4K3[N] w    | N@e1 | DROP_ON_OCCUPIED_SQUARE
            ANTICHESS        | 8/8/8/8/8/8/1p6/K6K w       | Kh2  | CAPTURE_REQUIRED
            ANTICHESS        | 7r/8/8/8/8/8/8/R7 w         | Kh2  | NO_SUCH_PIECE
            ANTICHESS        | 7r/8/8/8/8/8/8/R3K3 w       | O-O-O | NO_CASTLING_RIGHT
            ATOMIC           | 4k3/8/8/8/8/8/4p3/R3K3 w    | Kxe2 | KING_CANNOT_CAPTURE
            ATOMIC           | 4k3/8/8/8/8/8/R3p3/4K3 w    | Rxe2 | EXPLODES_OWN_KING
            ATOMIC           | 7r/8/8/8/8/8/8/K7 b         | Ke7  | VARIANT_ENDED
            ATOMIC           | 7r/8/8/8/8/8/8/K7 b         | O-O  | VARIANT_ENDED
            HORDE            | 4k3/8/8/8/8/8/8/P7 w        | a4   | CANNOT_MOVE_THAT_WAY
            RACING_KINGS     | 8/8/4k3/8/8/8/K7/1R6 w      | Re1  | GIVES_CHECK
            KING_OF_THE_HILL | 4k3/8/8/8/4K3/8/8/8 b       | Ka1  | VARIANT_ENDED
            """)
    void anIllegalMoveGetsItsTrueReason(Variant variant, String fen, String text, IllegalReason reason) {
        Position position = Position.fromFen(variant, fen);
        IllegalMoveException error = assertThrows(IllegalMoveException.class, () -> San.parse(position, text));
        assertEquals(reason, error.reason());
    }

    @Test
    void twoKingsCanBeAmbiguous() {
        Position position = Position.fromFen(Variant.ANTICHESS, "7r/8/8/8/8/8/8/K1K5 w");
        assertThrows(AmbiguousMoveException.class, () -> San.parse(position, "Kb1"));
    }

    @Test
    void aPawnDropHasNoLetterInOtherLanguages() {
        Position position = Position.fromFen(Variant.CRAZYHOUSE, "4k3/8/8/8/8/8/8/4K3[Pn] w");
        List<Move> drops = Uci.parseLine(position, "@d5 N@a5");
        assertEquals("1. P@d5 N@a5", San.formatLine(position, drops));
        assertEquals("1. @d5 P@a5", Algebraic.of(Locale.forLanguageTag("nl")).formatLine(position, drops));
        assertEquals(drops, San.parseLine(position, "1.@d5 N@a5"));
    }

    @Property(tries = 300, seed = "22")
    void everyMoveIsReadAsItWasWritten(@ForAll(supplier = VariantPositions.class) Position position) {
        for (Move move : position.legalMoves()) {
            for (Algebraic style : STYLES) {
                assertEquals(move, style.parse(position, style.format(position, move)));
            }
            assertEquals(move, Uci.parse(position, Uci.format(position, move)));
            assertEquals(move, Uci.parse(position, Uci.formatChess960(position, move)));
        }
    }

    @Test
    void descriptiveNotationRefusesAVariant() {
        Position start = Position.initial(Variant.ATOMIC);
        assertThrows(IllegalArgumentException.class, () -> Descriptive.parse(start, "P-K4"));
        IllegalArgumentException error =
                assertThrows(IllegalArgumentException.class, () -> Descriptive.format(start, Move.parse("e2e4")));
        assertEquals("Descriptive notation is only for standard chess, so use SAN for Atomic", error.getMessage());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CRAZYHOUSE  | 4k3/8/8/8/8/8/8/Q~3K3/Pn w - - bm @d5 | 4k3/8/8/8/8/8/8/Q~3K3[Pn] w - - bm P@d5; variant crazyhouse;
            THREE_CHECK | 4k3/8/8/8/8/8/8/R3K3 w - - 1+2 bm Ra8 | 4k3/8/8/8/8/8/8/R3K3 w - - 1+2 bm Ra8#; variant threeCheck;
            THREE_CHECK | 4k3/8/8/8/8/8/8/R3K3 w - - 1+2 0 7    | 4k3/8/8/8/8/8/8/R3K3 w - - 1+2 fmvn 7; variant threeCheck;
            THREE_CHECK | 4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+1 ; | 4k3/8/8/8/8/8/8/R3K3 w - - 1+2 variant threeCheck;
            ANTICHESS   | 8/P7/8/8/8/8/8/7r w - - ;D1 5         | 8/P7/8/8/8/8/8/7r w - - D1 5; variant antichess;
            """)
    void anEpdRecordNamesItsVariant(Variant variant, String given, String written) {
        Epd epd = Epd.parse(variant, given);
        assertEquals(written, epd.toEpd());
        assertEquals(epd, Epd.parse(given + " ;variant " + variant.title()));
        assertEquals(epd, epd.with("variant", variant.title()));
    }

    @Test
    void anEpdRecordIsNeverReadByTheWrongRules() {
        String kings = "4k3/8/8/8/8/8/8/4K3 w - - ";
        assertThrows(NotationException.class, () -> Epd.parse(Variant.ATOMIC, kings + "variant antichess;"));
        assertThrows(NotationException.class, () -> Epd.parse(kings + "variant bughouse;"));
        assertThrows(NotationException.class, () -> Epd.parse(kings + "3+3 id x;"));
        assertThrows(NotationException.class, () -> Epd.parse(kings).with("variant", "atomic"));
        assertEquals(
                Variant.STANDARD,
                Epd.parse(kings + "c0 \"; variant atomic;\";").position().variant());
    }

    @Test
    void aFileHoldsOneVariantOrNamesEach(@TempDir Path folder) throws IOException {
        String kings = "4k3/8/8/8/8/8/8/4K3 w - - ";
        Path file = Files.write(folder.resolve("suite.epd"), List.of(kings, kings + "variant atomic;"));
        Position atomic = Position.fromFen(Variant.ATOMIC, kings);
        assertEquals(List.of(Epd.of(atomic), Epd.of(atomic)), Epd.readAll(Variant.ATOMIC, file));
        assertEquals(List.of(Epd.parse(kings), Epd.of(atomic)), Epd.readAll(file));
        assertEquals(
                2,
                assertThrows(EpdException.class, () -> Epd.readAll(Variant.ANTICHESS, file))
                        .line());
    }

    @Test
    void anOldStreamKeepsTheOpcodeVariantAsText() throws Exception {
        String record = "4k3/8/8/8/8/8/8/4K3 w - - variant Najdorf;";
        assertEquals(
                record, Serialization.copy(new SerialEpd(record), Object.class).toString());
    }

    @Property(tries = 200, seed = "22")
    void aLineAndItsEpdRecordAreReadAsTheyWereWritten(
            @ForAll(supplier = VariantPositions.class) Position start, @ForAll long seed) throws Exception {
        Random random = new Random(seed);
        List<Move> line = new ArrayList<>();
        for (Position at = start; line.size() < 40 && at.legalMoveCount() > 0; ) {
            Move move = at.legalMoves().get(random.nextInt(at.legalMoveCount()));
            line.add(move);
            at = at.apply(move);
        }
        for (Algebraic style : STYLES) {
            assertEquals(line, style.parseLine(start, style.formatLine(start, line)));
        }
        Epd epd = Epd.of(start).with("pv", Uci.formatLine(start, line));
        assertEquals(line, epd.moves("pv"));
        assertEquals(epd, Epd.parse(epd.toEpd()));
        assertEquals(epd, Serialization.copy(epd, Epd.class));
    }
}
