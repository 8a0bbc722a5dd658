package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.input.TagNames;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TagsTest {
    private static final PgnGame E4 = PgnGame.parse("1. e4");
    private static final String INNER_KING = "4k3/8/8/8/8/8/8/RK5R w KQ - 0 1";

    @Test
    void theRosterIsFilledAndComesFirst() {
        assertEquals(
                "{Event=?, Site=?, Date=????.??.??, Round=?, White=w, Black=?, Result=*, Z=1, A_b=2}",
                PgnGame.parse("[Z \"1\"][White \"w\"][A_b \"2\"]").tags().toString());
        assertEquals(Optional.of("1"), PgnGame.parse("[A-b \"1\"]").tag("A-b"));
        assertThrows(UnsupportedOperationException.class, () -> E4.tags().clear());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [ Site  "a b" ]          | a b        | 0
            [Site"a]b{"]             | a]b{       | 0
            [Site "a\\"]b\\\\"]      | a"]b\\     | 0
            [Site "C:\\dir\\"]       | C:\\dir\\  | 0
            [Site "The "Big" Café"]  | The "Big" Café | 1
            [Event "e"][Site "a"][Site "b"] | b   | 1
            [Event "e"][Site "a"][Site "a"] | a   | 0
            """)
    void valuesAreReadAsTheyWereMeant(String text, String site, int warnings) {
        PgnGame game = PgnGame.parse(text);
        assertEquals(Optional.of(site), game.tag("Site"));
        assertEquals(warnings, game.warnings().size());
    }

    @ParameterizedTest
    @CsvSource({
        "1-0, 1-0, 1-0, 0",
        "½-½, 1/2, 1/2-1/2, 0",
        "0 - 1, 0:1, 0-1, 0",
        "?, 0-1, 0-1, 0",
        "1-0, *, 1-0, 1",
        "1-0, 0-1, 0-1, 1",
        "won, , *, 1"
    })
    void theResultTagAndTheMarkerAreMadeToAgree(String tag, String marker, String result, int warnings) {
        PgnGame game = PgnGame.parse("[Result \"" + tag + "\"] 1. e4 " + (marker == null ? "" : marker));
        assertEquals(result, game.result());
        assertEquals(warnings, game.warnings().size());
    }

    @Test
    void aGameMayStartAnywhere() {
        PgnGame game =
                PgnGame.parse("[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 12\"]\n\n12... Kd7 13. Ra7+ *");
        assertEquals("8/R2k4/8/8/8/8/8/4K3 b - - 2 13", game.finalPosition().toFen());
        assertEquals("12... Kd7 13. Ra7+ *", Reading.movetext(game));
    }

    @Test
    void theTagsOfTheStartAreTidied() {
        PgnGame game = PgnGame.parse("[Fen \" 4k3/8/8/8/8/8/8/R3K3 b\"] Kd7");
        assertTrue(game.toPgn().contains("[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 1\"]\n[SetUp \"1\"]\n"));
        assertEquals(E4, PgnGame.parse("[SetUp \"1\"][FEN \"\"] e4"));
        assertEquals(1, PgnGame.parse("[SetUp \"1\"] e4").warnings().size());
        assertEquals(
                List.of(),
                E4.withTag("FEN", Position.initial().toFen()).withoutTag("FEN").warnings());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Chess960", "chess 960", "Fischerandom", "Fischer Random", "FRC", "wild/fr"})
    void chess960ReadsTheOutermostRooks(String variant) {
        PgnGame game = PgnGame.parse("[Variant \"" + variant + "\"][FEN \"" + INNER_KING + "\"] O-O-O");
        assertEquals("4k3/8/8/8/8/8/8/2KR3R b - - 1 1", game.finalPosition().toFen());
        assertEquals(Optional.of(INNER_KING), game.tag("FEN"));
        assertEquals(List.of(), game.warnings());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Standard", "Setup", "?"})
    void elsewhereAStaleRightIsRepairedWithAWarning(String variant) {
        PgnGame game = PgnGame.parse("[Variant \"" + variant + "\"]\n[FEN \"" + INNER_KING + "\"]");
        assertEquals(Optional.of("4k3/8/8/8/8/8/8/RK5R w - - 0 1"), game.tag("FEN"));
        assertTrue(game.warnings()
                .get(0)
                .toString()
                .startsWith("line 2, column 1, at \"[FEN\": the FEN tag was repaired: "));
    }

    @ParameterizedTest
    @CsvSource({"From Position, 0", "fromPosition, 0", "Custom position, 1"})
    void aGameFromAPositionMayCastleAsInChess960(String variant, int warnings) {
        String fen = "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1";
        PgnGame game = PgnGame.parse("[Variant \"" + variant + "\"] [FEN \"" + fen + "\"] 1. O-O *");
        assertEquals("[f1g1]", game.moves().toString());
        assertEquals(warnings, game.warnings().size());
        assertEquals(game, PgnGame.parse(game.toPgn()));
    }

    @Test
    void everyTagThatIsReadMayBeInAnyCase() {
        List<String> names = List.of(("Event Site Date Round White Black Result WhiteElo BlackElo UTCDate TimeControl"
                        + " WhiteTimeControl BlackTimeControl WhiteClock BlackClock ClockStartPly PlyCount Termination"
                        + " TerminationDetails")
                .split(" ", -1));
        Function<UnaryOperator<String>, PgnGame> spelled = spelling -> PgnGame.parse(names.stream()
                .map(name -> "[" + spelling.apply(name) + " \"" + (name.equals("Result") ? "1-0" : "1") + "\"]\n")
                .collect(Collectors.joining("", "", "1. e4 1-0")));
        String standard = spelled.apply(name -> name).toPgn();
        assertEquals(
                standard, spelled.apply(name -> name.toLowerCase(Locale.ROOT)).toPgn());
        assertEquals(
                standard, spelled.apply(name -> name.toUpperCase(Locale.ROOT)).toPgn());

        PgnGame game = PgnGame.parse("[white \"Smith\"] [whiteelo \"2000\"] [own \"x\"] 1. e4 *");
        assertEquals(2000, game.rating(Color.WHITE).orElseThrow());
        assertEquals(Optional.of("Smith"), game.tag("white"));
        assertEquals(Optional.empty(), game.tag("Own"));
        assertEquals("Jones", game.withTag("WHITE", "Jones").tags().get("White"));
        assertEquals("?", game.withoutTag("white").tags().get("White"));
    }

    @Test
    void anEventTagInLowerCaseStillBeginsAGame() {
        assertEquals(
                List.of("A||*", "#2 2:19 {", "C|d2d4|*"),
                Reading.outline("[event \"A\"]\n[event \"B\"] 1. e4 {open\n[event \"C\"] 1. d4 *"));
    }

    /** Release 2.0.0 kept a name in the wrong case beside the roster, and wrote both. */
    @Test
    void aGameWithBothSpellingsOfATagLosesNoValue() {
        PgnGame game = PgnGame.parse("[Event \"?\"] [White \"Tal\"] [Result \"*\"]"
                + " [event \"Open\"] [white \"M. Tal\"] [result \"won\"] 1. e4 *");
        assertEquals(
                List.of("Open", "Tal", "M. Tal", "*", "won"),
                Stream.of("Event", "White", "white", "Result", "result")
                        .map(game.tags()::get)
                        .toList());
        assertEquals(
                List.of("white", "result"),
                game.warnings().stream().map(PgnWarning::token).toList());
        assertEquals(game, PgnGame.parse(game.toPgn()));
    }

    @Test
    void aSecondSpellingThatComesToAgreeWithTheFirstIsReadBack() {
        PgnGame game = PgnGame.parse("[Result \"1-0\"] [result \"0-1\"] [White \"a\"] [white \"b\"] 0-1")
                .withTag("White", "b");
        assertEquals(game, PgnGame.parse(game.toPgn()));
        PgnGame unreadable = PgnGame.parse("[result \"0-1\"] [Result \"won\"] *");
        assertEquals(unreadable, PgnGame.parse(unreadable.toPgn()));
    }

    @Test
    void tagsCanBeChanged() {
        PgnGame changed = E4.withTag("White", "w").withTag("ECO", "B00").withTag("Result", "1/2");
        assertEquals(PgnGame.parse("[ECO \"B00\"][White \"w\"] e4 1/2-1/2"), changed);
        assertEquals(E4, changed.withoutTag("White").withoutTag("ECO").withoutTag("Result"));
    }

    @Test
    void changingTheFenChecksTheMovesAgain() {
        PgnGame moved = E4.withTag("FEN", "4k3/8/8/8/8/8/4P3/4K3 w K");
        assertEquals("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", moved.finalPosition().toFen());
        assertEquals(1, moved.warnings().size());
        assertEquals(Position.initial(), moved.withoutTag("FEN").startPosition());
        assertThrows(IllegalMoveException.class, () -> E4.withTag("FEN", INNER_KING));
    }

    @Test
    void whatPgnCannotCarryIsRefused() {
        for (String name : List.of("", "a b", "é", "a]", "a-b", "x".repeat(256))) {
            assertThrows(NotationException.class, () -> E4.withTag(name, "v"), name);
        }
        for (String value : List.of("a\nb", "a\r", "\0", "\uD83D")) {
            assertThrows(NotationException.class, () -> E4.withTag("Site", value));
        }
        assertThrows(NotationException.class, () -> E4.withTag("Result", "won"));
        assertThrows(NotationException.class, () -> E4.withTag("Variant", "Losers"));
        PgnGame longName = E4.withTag("x".repeat(255), "\t");
        assertEquals(longName, PgnGame.parse(longName.toPgn()));
    }

    @Test
    void anEntryGivesOneTagWithoutPlayingTheMoves() throws IOException {
        try (PgnReader reader = PgnReader.of(new StringReader("[ECO \"B20\"] 1. Ke3 *"))) {
            PgnEntry entry = reader.entries().findFirst().orElseThrow();
            assertEquals(Optional.of("B20"), entry.tag("ECO"));
            assertEquals(Optional.empty(), entry.tag("Opening"));
        }
    }

    @Test
    void aBadTagIsPassedWithoutHarmToTheNextGame() {
        assertEquals(List.of("#1 1:12 [Site", "?|d2d4|*"), Reading.outline("[Event \"a\"][Site {] e4 * d4 *"));
    }

    @Test
    void tagsAreReadHoweverManyNamesThereAreAndWhereverTheBufferEnds() {
        String prefix = "N".repeat(250);
        List<String> names = IntStream.range(0, 600).mapToObj(i -> prefix + i).toList();
        String text = names.stream().map(name -> "[" + name + " \"v\"]\n").collect(Collectors.joining());
        List<String> read = List.copyOf(PgnGame.parse(text).tags().keySet());
        assertEquals(names, read.subList(TagNames.ROSTER.size(), read.size()));
    }

    @Test
    void theLongestNameIsReadBackAndALongerOneIsRefused() {
        String longest = "N".repeat(255);
        PgnGame game = E4.withTag(longest, "v");
        assertEquals(game, PgnGame.parse(game.toPgn()));
        assertThrows(PgnException.class, () -> PgnGame.parse("[" + longest + "N \"v\"] e4"));
    }

    @Test
    void aRepeatedTagIsNoticedWhenEarlierGamesHadTheSameOrder() {
        String game = "[Event \"e\"]\n[White \"a\"]\n[Black \"b\"]\n[White \"c\"]\n\n1. e4 *\n\n";
        assertEquals(
                List.of("REPEATED_TAG White", "REPEATED_TAG White", "REPEATED_TAG White"),
                Reading.reader(game.repeat(3)).games().map(Reading::warnings).toList());
    }
}
