package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class EpdTest {
    private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    private static final Epd EMPTY = Epd.of(Position.initial());
    private static final Move E4 = Move.parse("e2e4");
    private static final Move D4 = Move.parse("d2d4");
    private static final Move E5 = Move.parse("e7e5");

    @Test
    void givesEachOperationInItsOwnType() {
        Epd epd = Epd.parse(START + " bm e4 d4; am g4; id \"First; move\"; pv e4 e5; ce -3; tcri a \"B C\"; noop;");
        assertEquals(Position.initial(), epd.position());
        assertEquals(List.of(E4, D4), epd.bestMoves());
        assertEquals(List.of(Move.parse("g2g4")), epd.movesToAvoid());
        assertEquals(List.of(E4, E5), epd.moves("pv"));
        assertEquals(Optional.of("First; move"), epd.id());
        assertEquals(Optional.of("-3"), epd.text("ce"));
        assertEquals(Optional.of("a B C"), epd.text("tcri"));
        assertEquals(List.of("a", "B C"), epd.operations().get("tcri"));
        assertEquals(List.of(), epd.operations().get("noop"));
    }

    @Test
    void anAbsentOperationIsEmpty() {
        assertEquals(Optional.empty(), EMPTY.id());
        assertEquals(List.of(), EMPTY.bestMoves());
        assertEquals(List.of(), EMPTY.moves("pv"));
        assertEquals(Map.of(), EMPTY.perftCounts());
        assertEquals(START, EMPTY.toString());
    }

    @Test
    void perftCountsComeShallowestFirst() {
        Epd epd = Epd.parse(START + " ;D10 9223372036854775807 ;D2 400 ;D0 1 ;Depth 7");
        assertEquals("{0=1, 2=400, 10=9223372036854775807}", epd.perftCounts().toString());
    }

    @Test
    void countersBelongToThePosition() {
        Epd epd = EMPTY.with("hmvc", "7").with("fmvn", "31");
        assertEquals(Epd.of(Position.fromFen(START + " 7 31")), epd);
        assertEquals(Map.of(), epd.operations());
        assertEquals(START + " fmvn 31; hmvc 7;", epd.toEpd());
    }

    @Test
    void writesOpcodesInOrderAndQuotesWhatNeedsIt() {
        Epd epd = EMPTY.with("id", "x")
                .with("c0", "a\"; bm e4; \\")
                .with("Z", "plain", "two words", "", ";", "“")
                .with("bm", "e2e4", "d4")
                .with("pv", "e2e4", "e7e5");
        assertEquals(
                START
                        + " Z plain \"two words\" \"\" \";\" \"“\"; bm e4 d4; c0 \"a\\\"; bm e4; \\\\\"; id \"x\"; pv e4 e5;",
                epd.toEpd());
    }

    @Test
    void changesLeaveTheOriginalAlone() {
        Epd named = EMPTY.with("id", "one");
        assertEquals(Optional.of("two"), named.with("id", "two").id());
        assertEquals(EMPTY, named.without("id"));
        assertEquals(Optional.of("one"), named.id());
        assertThrows(UnsupportedOperationException.class, named.operations()::clear);
    }

    @Test
    void equalityCoversPositionAndOperations() {
        assertEquals(
                EMPTY.with("bm", "e2-e4").hashCode(), EMPTY.with("bm", "e4").hashCode());
        assertNotEquals(EMPTY.hashCode(), EMPTY.with("bm", "e4").hashCode());
        assertNotEquals(EMPTY, EMPTY.with("bm", "e4"));
        assertNotEquals(EMPTY, Epd.of(Position.chess960(0)));
    }

    @Test
    void refusesWhatARecordCannotCarry() {
        assertEquals(
                "Cannot read the EPD opcode at index 0 of \"id;\": expected a letter, then letters, digits or _",
                assertThrows(NotationException.class, () -> EMPTY.with("id;")).getMessage());
        assertEquals(
                "Cannot read the EPD operation c0 at index 1 of \"a\\nb\": a record cannot hold a line break",
                assertThrows(NotationException.class, () -> EMPTY.with("c0", "a\nb"))
                        .getMessage());
        assertThrows(IllegalMoveException.class, () -> EMPTY.with("bm", "e2e4", "e7e5"));
    }

    @Property(seed = "1", tries = 300)
    void whatIsWrittenIsReadBack(
            @ForAll(supplier = Positions.class) Position position,
            @ForAll @Size(max = 3)
                    List<
                                    @StringLength(max = 6)
                                    @Chars({'a', ' ', '"', '\\', ';', '#', '“', '”', '\t', '\u00A0', '\u2028', '\u001A'
                                    })
                                    String>
                            texts) {
        String[] operands = texts.toArray(String[]::new);
        Epd epd = Epd.of(position)
                .with("bm", position.legalMoves().stream().map(Move::toString).toArray(String[]::new))
                .with("c0", operands)
                .with("Own", operands);
        assertEquals(epd, Epd.parse(epd.toEpd()));
        assertEquals(texts, epd.operations().get("Own"));
    }
}
