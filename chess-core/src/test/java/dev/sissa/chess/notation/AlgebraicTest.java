package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import dev.sissa.chess.testing.Shares;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlgebraicTest {
    private static final Position POSITION = Position.fromFen("rn2k3/7P/8/8/8/8/8/2BQK3 w");
    private static final List<Move> MOVES = San.parseLine(POSITION, "Bb2 Nc6 Qd2 Rb8 h8=Q+ Kf7");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en-GB             | 1. Bb2 Nc6 2. Qd2 Rb8 3. h8=Q+ Kf7
            de-CH da nb no sv | 1. Lb2 Sc6 2. Dd2 Tb8 3. h8=D+ Kf7
            fr                | 1. Fb2 Cc6 2. Dd2 Tb8 3. h8=D+ Rf7
            es it ca          | 1. Ab2 Cc6 2. Dd2 Tb8 3. h8=D+ Rf7
            nl                | 1. Lb2 Pc6 2. Dd2 Tb8 3. h8=D+ Kf7
            ru                | 1. Сb2 Кc6 2. Фd2 Лb8 3. h8=Ф+ Крf7
            cs                | 1. Sb2 Jc6 2. Dd2 Vb8 3. h8=D+ Kf7
            fi                | 1. Lb2 Rc6 2. Dd2 Tb8 3. h8=D+ Kf7
            hu                | 1. Fb2 Hc6 2. Vd2 Bb8 3. h8=V+ Kf7
            pl                | 1. Gb2 Sc6 2. Hd2 Wb8 3. h8=H+ Kf7
            pt                | 1. Bb2 Cc6 2. Dd2 Tb8 3. h8=D+ Rf7
            ro                | 1. Nb2 Cc6 2. Dd2 Tb8 3. h8=D+ Rf7
            """)
    void eachLanguageHasItsLetters(String languages, String line) {
        for (String language : languages.split(" ", -1)) {
            Algebraic style = Algebraic.of(Locale.forLanguageTag(language));
            assertEquals(line, style.formatLine(POSITION, MOVES));
            assertEquals(MOVES, style.parseLine(POSITION, line));
        }
    }

    @Test
    void everyStyleReadsFigurinesOfEitherColour() {
        assertEquals("1. ♗b2 ♘c6 2. ♕d2 ♖b8 3. h8=♕+ ♔f7", Algebraic.figurine().formatLine(POSITION, MOVES));
        assertEquals(MOVES, Algebraic.of(Locale.FRENCH).parseLine(POSITION, "♝b2 ♞c6 ♛d2 ♜b8 h8♕ ♚f7"));
    }

    @Test
    void lettersOfAnotherLanguageAreNotGuessed() {
        assertThrows(NotationException.class, () -> Algebraic.of(Locale.GERMAN).parse(POSITION, "Qd2"));
        assertEquals(
                "No piece letters are known for the locale \"ja\"; Algebraic.figurine() suits any language",
                assertThrows(IllegalArgumentException.class, () -> Algebraic.of(Locale.JAPANESE))
                        .getMessage());
    }

    @Test
    void stylesAreValues() {
        Algebraic german = Algebraic.of(Locale.GERMAN);
        assertEquals(german, Algebraic.of(Locale.GERMANY));
        assertEquals(german.hashCode(), Algebraic.of(Locale.GERMANY).hashCode());
        for (Algebraic other : List.of(Algebraic.standard(), german.withLongForm(true))) {
            assertNotEquals(german, other);
            assertNotEquals(german.hashCode(), other.hashCode());
        }
        assertEquals("Algebraic[K D T L S, long]", german.withLongForm(true).toString());
        assertEquals("Algebraic[K Q R B N, short]", Algebraic.standard().toString());
    }

    @Property(seed = "41", tries = 300)
    void whatIsWrittenIsReadBack(@ForAll(supplier = Positions.class) Position position, @ForAll boolean longForm) {
        for (Algebraic language : List.of(
                Algebraic.standard(),
                Algebraic.figurine(),
                Algebraic.of(Locale.FRENCH),
                Algebraic.of(Locale.forLanguageTag("ru")))) {
            Algebraic style = language.withLongForm(longForm);
            for (Move move : position.legalMoves()) {
                assertEquals(move, style.parse(position, style.format(position, move)));
            }
        }
    }

    @Property(seed = "42", tries = 2000)
    @StatisticsReport(onFailureOnly = true)
    void aMistypedMoveIsALegalMoveOrAChessError(
            @ForAll(supplier = Positions.class) Position position, @ForAll long seed) {
        Random random = new Random(seed);
        List<Move> moves = position.legalMoves();
        StringBuilder typed = new StringBuilder(
                moves.isEmpty() ? "O-O" : San.format(position, moves.get(random.nextInt(moves.size()))));
        String alphabet = "KROceg148x-=";
        for (int slips = 1 + random.nextInt(2); slips > 0; slips--) {
            int at = random.nextInt(typed.length());
            typed.replace(at, at + random.nextInt(2), "" + alphabet.charAt(random.nextInt(alphabet.length())));
        }
        String text = typed.toString();
        try {
            assertTrue(position.isLegal(San.parse(position, text)), text);
            Shares.requireAccepted("SAN", true, 2);
        } catch (ChessException refused) {
            assertTrue(refused.getMessage().contains(text), text);
            Shares.requireAccepted("SAN", false, 2);
        }
    }

    /** A space after a move keeps it from the reader of strict SAN. */
    @Property(seed = "43", tries = 100)
    void strictSanIsReadAsAnyOtherTextIs(@ForAll(supplier = Positions.class) Position position, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> texts = new ArrayList<>();
        position.legalMoves().forEach(move -> texts.add(San.format(position, move)));
        for (int i = 0; i < 100; i++) {
            texts.add(Stream.of("NBRQK   ", "abcdefgh12345678        ", "x ", "abcdefgh", "12345678", "+   ")
                    .map(choices -> String.valueOf(choices.charAt(random.nextInt(choices.length())))
                            .strip())
                    .collect(Collectors.joining()));
        }
        for (String text : texts) {
            assertEquals(moveOrExplanation(position, text + " "), moveOrExplanation(position, text), text);
        }
    }

    private static Object moveOrExplanation(Position position, String text) {
        try {
            return San.parse(position, text);
        } catch (ChessException error) {
            return List.of(error.getClass(), error.explanation());
        }
    }
}
