package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.perft.PerftOptions;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnLine;
import dev.sissa.chess.pgn.PgnOptions;
import dev.sissa.chess.pgn.PgnReader;
import dev.sissa.chess.tablebase.Tablebase;
import dev.sissa.chess.testing.Library;
import java.io.StringReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Jackson writes and reads the library's values with no set-up. */
class JsonTest {
    /** Leaves out the lists of moves, which are any list to Jackson, and the line that is nested too deeply for it. */
    static final List<Object> VALUES = Values.all().stream()
            .filter(ChessValue.class::isInstance)
            .filter(value -> !(value instanceof List) && !value.equals(Values.deepLine()))
            .toList();

    private static void assertReadsBack(Mapper mapper, Object value, Class<?> type) {
        String json = mapper.write(value);
        assertEquals(value, mapper.read(json, type), json);
    }

    @ParameterizedTest
    @EnumSource
    void everyValueReadsBackEqual(Mapper mapper) {
        for (Object value : VALUES) {
            Accessors.assertSameAnswers(value, mapper.read(mapper.write(value), value.getClass()));
            for (Class<?> kind : value.getClass().getInterfaces()) {
                if (kind.isSealed() && ChessValue.class.isAssignableFrom(kind)) {
                    assertReadsBack(mapper, value, kind);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyConstantReadsBack(Mapper mapper) {
        Library.publicTypes().filter(JavaClass::isEnum).map(JavaClass::reflect).forEach(type -> {
            for (Object constant : type.getEnumConstants()) {
                assertReadsBack(mapper, constant, type);
            }
        });
    }

    /** A new public class fails here until it is among the {@link Values}, and then above until it has a JSON form. */
    @Test
    void everyPublicClassThatHoldsDataIsTried() {
        Set<Class<?>> tried = VALUES.stream().map(Object::getClass).collect(Collectors.toSet());
        List<String> untried = Library.publicTypes()
                .filter(type -> !type.isEnum() && !type.isInterface() && !tried.contains(type.reflect()))
                .filter(type -> !type.isAssignableTo(Throwable.class) && !type.isAssignableTo(AutoCloseable.class))
                .filter(type -> !type.isAssignableTo(Tablebase.class))
                .filter(type -> type.getFields().stream()
                        .anyMatch(field -> !field.getModifiers().contains(JavaModifier.STATIC)))
                .map(JavaClass::getSimpleName)
                .toList();

        assertEquals(List.of("PgnEntry"), untried);
    }

    @ParameterizedTest
    @EnumSource
    void anEntryIsWrittenAsItsText(Mapper mapper) {
        String pgn = "[White \"Anna\"] 1. e4 *";
        String json = mapper.write(
                PgnReader.of(new StringReader(pgn)).entries().findFirst().orElseThrow());

        assertEquals(PgnGame.parse(pgn), mapper.read(json, PgnGame.class));
    }

    @Test
    void bothVersionsWriteTheSame() {
        for (Object value : VALUES) {
            assertEquals(
                    Mapper.JACKSON_2.read(Mapper.JACKSON_2.write(value), Object.class),
                    Mapper.JACKSON_2.read(Mapper.JACKSON_3.write(value), Object.class));
        }
    }

    @ParameterizedTest
    @EnumSource
    void gamesOfEveryVariantAndOfChess960ReadBack(Mapper mapper) {
        Random random = new Random(23);
        List<Position> starts = new ArrayList<>(List.of(Position.chess960(0), Position.chess960(700)));
        for (Variant variant : Variant.values()) {
            starts.add(Position.initial(variant));
        }
        starts.add(Position.fromFen(Variant.ATOMIC, Position.chess960(77).toFen()));
        for (Position start : starts) {
            LiveGame live = LiveGame.start(Game.startingFrom(start), TimeControl.parse("60+1"), Instant.EPOCH);
            for (int ply = 1; ply < 120 && !live.isOver(); ply++) {
                List<Move> moves = live.game().legalMoves();
                Move move = moves.get(random.nextInt(moves.size()));
                live = live.apply(live.clock().sideToMove(), move, Instant.ofEpochMilli(ply * 777L));
                Position position = live.game().position();
                for (Object value : List.of(move, position, position.toSetup(), position.repetitionKey())) {
                    assertReadsBack(mapper, value, value.getClass());
                }
            }
            for (Object value : List.of(live, live.game(), PgnGame.of(live))) {
                assertReadsBack(mapper, value, value.getClass());
            }
        }
    }

    record Keyed(Map<Square, SquareSet> targets, Map<Move, Integer> visits, Map<Position, Variant> seen) {}

    @ParameterizedTest
    @EnumSource
    void squaresMovesAndPositionsAreKeys(Mapper mapper) {
        Keyed keyed = new Keyed(
                Map.of(Square.B1, SquareSet.of(Square.A3, Square.C3)),
                Map.of(Move.parse("a7a8q"), 3),
                Map.of(Position.fromFen(Variant.ATOMIC, "k7/8/8/8/8/8/8/K6R w"), Variant.KING_OF_THE_HILL));
        String json = """
                {"targets":{"b1":["a3","c3"]},"visits":{"a7a8q":3},\
                "seen":{"atomic:k7/8/8/8/8/8/8/K6R w - - 0 1":"kingOfTheHill"}}""";
        String capitals = json.replace("b1", "B1")
                .replace("a3", "A3")
                .replace("a7a8q", "A7A8Q")
                .replace("kingOfTheHill", "KING_OF_THE_HILL");

        assertEquals(json, mapper.write(keyed));
        assertEquals(keyed, mapper.read(json, Keyed.class));
        assertEquals(keyed, mapper.read(capitals, Keyed.class));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Move             | "e2e9"                                    | expected a rank from 1 to 8
            Move             | ""                                        | expected a file from a to h
            Square           | "i4"                                      | expected a file from a to h
            Square           | 28                                        | expected a file from a to h
            SquareSet        | ["a1", null]                              | needs a value for "square"
            Variant          | "bughouse"                                | this variant is not supported
            Position         | "8/8/8/8/8/8/8/8 w"                       | king
            Position         | "shogi:8/8/8/8/8/8/8/8 w"                 | this variant is not supported
            live.TimeControl | "G/90"                                    | time control
            pgn.PgnGame      | "1. e5 *"                                 | e5
            pgn.Evaluation   | {"centipawns": 1, "mate": 2}              | not both
            pgn.Evaluation   | {"centipawns": 1, "winner": "BLACK"}      | "winner" contradicts
            pgn.Evaluation   | {"centipawns": 4294967296}                | out of range
            pgn.PgnNode      | {"move": "e2e4", "comments": [null]}      | "comments" cannot hold null
            game.Outcome     | {"result": "1-0", "reason": "STALEMATE"}  | is one of [CHECKMATE
            game.Outcome     | {"result": "*", "winner": "BLACK"}        | "winner" contradicts
            game.Outcome     | {"result": "2-0"}                         | A result is 1-0
            game.Outcome$Win | {"result": "*"}                           | is no Win
            game.Game        | {"moves": ["e2e4"]}                       | needs a value for "packed"
            game.Game        | {"moves": ["e2e4"], "packed": "AQAAAAA="} | "moves" contradicts
            engine.SearchLimit | {"go": {"depth 1\\nquit": 1}}          | A search is limited by
            game.Game        | {"packed": "AQAA"}                        | packed game
            live.LiveGame    | {"packed": "AQAAAAAA"}                    | checksum
            """)
    void badInputIsRefusedWithItsCause(String type, String json, String cause) throws ClassNotFoundException {
        Class<?> expected = Class.forName(Library.BASE + "." + type);
        for (Mapper mapper : Mapper.values()) {
            String message = assertThrows(RuntimeException.class, () -> mapper.read(json, expected))
                    .getMessage();
            assertTrue(message.contains(cause), message);
        }
    }

    /** The exceptions are the types in which every field can be empty or zero, and so be left out by a mapper. */
    @ParameterizedTest
    @EnumSource
    void anEmptyObjectIsNoValue(Mapper mapper) {
        Set<String> accepted = new TreeSet<>();
        for (Object value : VALUES) {
            try {
                mapper.read("{}", value.getClass());
                accepted.add(value.getClass().getSimpleName());
            } catch (RuntimeException refusal) {
                String message = refusal.getMessage();
                assertFalse(message.contains("NullPointer") || message.contains("is null"), message);
            }
        }
        assertEquals(
                "[BookRecipe, PawnStructure, PerftBreakdown, PgnLine, PgnNode, PgnWarning, SearchLimit, SearchResult]",
                accepted.toString());
    }

    @ParameterizedTest
    @EnumSource
    void aFieldOfALaterReleaseIsIgnored(Mapper mapper) {
        for (Object value : VALUES) {
            // The keys of these two maps are data, and not fields.
            String later = mapper.write(value)
                    .replaceAll("(?<!\"go\":|\"checks\":)\\{\"(?=\\w+\":)", "{\"later\":[{\"a\":1.5}],\"");

            assertEquals(value, mapper.read(later, value.getClass()), later);
        }
    }

    @ParameterizedTest
    @EnumSource
    void noFractionIsCutOff(Mapper mapper) {
        Pattern wholeNumber = Pattern.compile("(\"\\w+\":\\[?-?\\d+)(?=[,}\\]])");
        int tried = 0;
        for (Object value : VALUES) {
            String json = mapper.write(value);
            for (MatchResult number : wholeNumber.matcher(json).results().toList()) {
                String edited =
                        new StringBuilder(json).insert(number.end(), ".35").toString();
                String message = assertThrows(
                                RuntimeException.class, () -> mapper.read(edited, value.getClass()), edited)
                        .getMessage();
                assertTrue(message.contains("must be a whole number"), message);
                tried++;
            }
        }
        assertTrue(tried > 50, "only " + tried);
        assertEquals(new Evaluation.Centipawns(35), mapper.read("{\"centipawns\": 35.0}", Evaluation.class));
    }

    @ParameterizedTest
    @EnumSource
    void aNullThatContradictsThePackedFormIsRefused(Mapper mapper) {
        Instant now = Instant.EPOCH;
        LiveGame live = LiveGame.start(Game.start(), TimeControl.parse("60"), now)
                .apply(Color.WHITE, "e4", now)
                .apply(Color.BLACK, "e5", now)
                .apply(Color.WHITE, "Nf3", now);
        Map<String, Object> valueByField = Map.of(
                "drawOffer", live.game().offerDraw(Color.WHITE),
                "outcome", live.game().resign(Color.WHITE),
                "nextFlagFall", live.clock(),
                "takeBackProposal", live.proposeTakeBack(Color.WHITE, now),
                "ending", live.resign(Color.WHITE, now));
        valueByField.forEach((field, value) -> {
            Map<Object, Object> json = new HashMap<>((Map<?, ?>) mapper.read(mapper.write(value), Map.class));
            json.remove(field);
            assertEquals(value, mapper.read(mapper.write(json), value.getClass()));

            json.put(field, null);
            String message = assertThrows(
                            RuntimeException.class, () -> mapper.read(mapper.write(json), value.getClass()))
                    .getMessage();
            assertTrue(message.contains('"' + field + "\" contradicts"), message);
        });
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void aGamePastTheReadersLimitsIsReadBackOrNotWritten(Mapper mapper) {
        PgnOptions generous = PgnOptions.defaults().withLimitFactor(3);
        PgnGame wide = PgnGame.parse("1. e4 " + "(1. d4 d5) ".repeat(640_000) + "*", generous);
        PgnGame wordy =
                PgnGame.parse(("Nf3 Nf6 Ng1 Ng8 {" + "word ".repeat(200_000) + "} ").repeat(21) + "*", generous);

        assertTrue(wide.equals(mapper.read(mapper.write(wide), PgnGame.class)));
        String deep = "1. e4 " + "(d4".repeat(2001) + ")".repeat(2001) + " *";
        for (Executable refused : List.<Executable>of(
                () -> mapper.write(wordy),
                () -> mapper.write(PgnGame.parse(deep, generous)),
                () -> mapper.read('"' + deep + '"', PgnGame.class))) {
            String message = assertThrows(RuntimeException.class, refused).getMessage();
            assertTrue(message.contains("store it as PGN") && !message.contains("withLimitFactor"), message);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEditedClockIsRefused(Mapper mapper) {
        LiveGame live = LiveGame.start(Game.start(), TimeControl.parse("60"), Instant.EPOCH)
                .apply(Color.WHITE, "e4", Instant.ofEpochSecond(5));
        String edited = mapper.write(live).replace("55000", "99000");

        String message = assertThrows(RuntimeException.class, () -> mapper.read(edited, LiveGame.class))
                .getMessage();
        assertTrue(message.contains("\"whiteMillis\" contradicts"), message);
    }

    @ParameterizedTest
    @EnumSource
    void whatJsonCannotHoldIsRefused(Mapper mapper) {
        PerftOptions listening = PerftOptions.defaults().withProgressListener(share -> {});
        PgnLine deep = Values.deepLine();

        assertTrue(assertThrows(RuntimeException.class, () -> mapper.write(listening))
                .getMessage()
                .contains("progress listener"));
        assertTrue(assertThrows(RuntimeException.class, () -> mapper.write(deep))
                .getMessage()
                .contains("nesting depth"));
        assertReadsBack(mapper, PgnGame.of(Position.initial(), deep), PgnGame.class);
    }
}
