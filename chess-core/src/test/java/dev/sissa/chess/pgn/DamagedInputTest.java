package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Locator;
import dev.sissa.chess.testing.Positions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Downloads that were cut off, never filled, or answered with something else. */
class DamagedInputTest {
    private static final PgnOptions SALVAGE = PgnOptions.defaults().withSalvage(true);
    private static final String A = "[Event \"A\"]\n[Result \"1-0\"]\n\n1. e4 {a} e5 ;b\n2. Nf3 (2. d4) 1-0\n\n";
    private static final String A_READ = "A|e2e4 {a} e7e5 {b} g1f3 (d2d4 ...)|1-0";
    private static final String B = "[Event \"B\"]\n\n1. d4 *\n";
    private static final String B_READ = "B|d2d4|*";
    private static final String NULS = "\0".repeat(600);

    private static List<PgnException> errors(String text) {
        List<PgnException> errors = new ArrayList<>();
        Reading.reader(text).games(errors::add).forEach(game -> {});
        return errors;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-0     | 1. e4 e5 2. Nf3                      | Nf3
            0-1     | 1. e4 e5 2.                          | e5
            1-0     | 1.                                   | 1.
            0-1     | 1                                    | 1
            1-0     | 1. {a}                               | {
            1-0     | 1. e4 e5 2. Nf                       | Nf
            1-0     | 1. e4 e5 1-                          | 1-
            1-0     | 1. e4 (1. d4) {a}                    | {
            1-0     | 1. f3 e5 2. g4 Qh4#                  | Qh4#
            1/2-1/2 | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8      | Ng8
            """)
    void aGameWithoutItsMarkerIsCutShort(String result, String moves, String token) {
        String text = "[Result \"" + result + "\"]\n\n" + moves;
        PgnException error = Reading.error(text);
        assertTrue(error.getMessage().contains("no result marker, and looks cut short"), error::getMessage);
        assertEquals(token, error.token());
        assertEquals(List.of("#1 3:" + error.column() + " " + token, B_READ), Reading.outline(text + "\n" + B));
        assertTrue(PgnGame.parse(text, SALVAGE).warnings().toString().contains("cut short"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *       | 1. e4 e5
            1-0     | {White did not come}
            1-0     | 1. e4 *
            0-1     | 1. f3 e5 2. g4 Qh4#
            1/2-1/2 | [FEN "7k/8/6K1/8/8/8/8/5Q2 w"] Qf7
            1/2-1/2 | [FEN "7k/8/8/8/8/8/q7/K7 w"] Kxa2
            1/2-1/2 | [FEN "7k/8/8/8/8/8/R7/K7 w - - 149 90"] Kb1
            1/2-1/2 | Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8
            """)
    void aResultThatIsNotInDoubtNeedsNoMarker(String result, String rest) {
        assertEquals(
                result, PgnGame.parse("[Result \"" + result + "\"]\n" + rest).result());
    }

    @Property(seed = "19", tries = 25)
    void noPrefixOfAWrittenGameIsAShorterFinishedGame(@ForAll long seed) {
        Random random = new Random(seed);
        Position start = Positions.random(random);
        PgnGame whole = PgnGame.of(start, PgnLawsTest.line(start, 1, random))
                .withTag("Result", List.of("1-0", "0-1", "1/2-1/2").get(random.nextInt(3)));
        String text = whole.toPgn();
        for (int end = text.indexOf("\n\n"); end < text.length(); end++) {
            for (PgnGame read :
                    Reading.reader(text.substring(0, end)).games(error -> {}).toList()) {
                assertTrue(
                        read.equals(whole)
                                || read.mainLine().nodes().isEmpty()
                                || Game.startingFrom(read.finalPosition())
                                        .result()
                                        .equals(read.result()),
                        text.substring(0, end));
            }
        }
    }

    @Test
    void whereverNulsBeginTheyAreOneErrorAfterTheWholeGames() {
        for (int end = 0; end < A.indexOf(" 1-0\n"); end++) {
            String before = A + A.substring(0, end);
            Location hole = new Locator(before, Location.START).locate(before.length());
            String error = "#2 " + hole.line() + ":" + hole.column() + " ";
            assertEquals(List.of(A_READ, error), Reading.outline(before + NULS));
            assertEquals(List.of(A_READ, error, B_READ), Reading.outline(before + NULS + "f6 9. e4 1-0\n\n" + B));
            assertTrue(errors(before + NULS).get(0).getMessage().contains("NUL characters"));
        }
    }

    @Test
    void nulsAreAnErrorWhereNoGameIsCut() {
        assertEquals(List.of("#1 1:1 "), Reading.outline(NULS));
        assertEquals(List.of(B_READ, "#2 4:1 ", B_READ), Reading.outline(B + NULS + B));
        assertEquals(List.of(B_READ, "#2 4:3 "), Reading.outline(B + "{a" + NULS));
        assertEquals(List.of("#1 3:1 ", B_READ), Reading.outline("My games\n\n" + NULS + B));
        assertEquals(List.of("#1 1:6 "), Reading.outline("1. e4" + NULS));
        assertTrue(Reading.error(B + NULS).getMessage().contains("NUL"));
    }

    @Test
    void salvageKeepsTheMovesBeforeTheNulsAndNoneAfterThem() {
        PgnGame game = PgnGame.parse("1. e4 e5" + NULS + " Nf3 *", SALVAGE);
        assertEquals(2, game.moves().size());
        assertTrue(game.warnings().toString().contains("NUL"));
    }

    @Test
    void paddingIsNoDamage() {
        assertEquals(List.of(A_READ, B_READ), Reading.outline(A + "\0\0" + B + "\0".repeat(31)));
        String name = "Tal" + "\0".repeat(40);
        assertEquals(name, PgnGame.parse("[White \"" + name + "\"] *").tags().get("White"));
        PgnGame quoted = PgnGame.parse("[White \"" + name + "\"Misha\"\"] *", SALVAGE);
        assertEquals(quoted, PgnGame.parse(quoted.toPgn()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"error\":\"Too many requests\"}",
                "{\"games\":[{\"pgn\":\"1. e4 e5 *\"}]}",
                "{\"pgn\":\"1. e4 {[%clk 0:03:00]} 1... e5 *\"}",
                "\uFEFF{\n  \"code\": 429,\n  \"pgn\": \"[Event \\\"A\\\"]\\n1. e4 *\"\n}\n",
                "{\"id\":1}\n{\"id\":2}\n",
                "[{\"pgn\":\"1. e4 *\"}]",
                "[\n\"1. e4 *\"\n]",
                "\"[Event \\\"A\\\"]\\n\\n1. e4 *\"",
                "[]",
                "{}"
            })
    void jsonIsOneErrorThatSaysSo(String json) {
        for (String text : List.of(json, B + json)) {
            assertEquals(1, errors(text).size());
            assertTrue(errors(text).get(0).getMessage().contains("looks like JSON"));
        }
        assertEquals(1, Reading.outline(json).size());
        assertEquals(B_READ, Reading.outline(B + json).get(0));
        assertThrows(PgnException.class, () -> PgnGame.parse(json, SALVAGE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"The Immortal\": 1851, London}", "{\"id\": 7}", "{}", "{\"Best by test\"}"})
    void aCommentMayResembleJson(String comment) {
        assertEquals(
                1,
                PgnGame.parse(comment + " 1. e4 " + comment + " * " + comment)
                        .moves()
                        .size());
        assertEquals(List.of(B_READ), Reading.outline(comment + "\n" + B));
    }

    @Test
    void aPartOfAFileThatHasBeenCutIsAnError(@TempDir Path folder) throws IOException {
        String text = B.repeat(2_000);
        Path path = Files.writeString(folder.resolve("games.pgn"), text);
        try (PgnFile file = PgnFile.open(path);
                PgnReader begun = file.split(2).get(1).open()) {
            Files.writeString(path, text.substring(0, text.length() - " *\n".length()));
            assertThrows(IOException.class, file.split(2).get(1)::open);
            assertThrows(UncheckedIOException.class, () -> file.entry(2_000));
            assertThrows(UncheckedIOException.class, () -> begun.games().toList());

            Files.writeString(path, B.repeat(1_500) + " ".repeat(text.length()));
            try (PgnReader reader = file.split(2).get(1).open()) {
                assertThrows(UncheckedIOException.class, () -> reader.games().toList());
            }
        }
    }
}
