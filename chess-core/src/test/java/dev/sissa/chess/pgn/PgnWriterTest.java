package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PgnWriterTest {
    private static final PgnGame GAME =
            PgnGame.parse("[b \"1\"][Z \"2\"][A \"3\"] {first} 1. e4! {best by test} (1. d4 $2) e5 2. Nf3 *");

    private static String written(PgnFormat format) throws IOException {
        StringWriter text = new StringWriter();
        try (PgnWriter writer = PgnWriter.of(text, format)) {
            writer.write(GAME);
        }
        return text.toString().substring(text.toString().indexOf("[Result"));
    }

    @Test
    void partsCanBeLeftOut() throws IOException {
        PgnFormat all = PgnFormat.defaults();
        assertTrue(written(all.withComments(false)).endsWith("\n1. e4 $1 (1. d4 $2) 1... e5 2. Nf3 *\n\n"));
        assertTrue(written(all.withNags(false).withVariations(false))
                .endsWith("\n{first} 1. e4 {best by test} 1... e5 2. Nf3 *\n\n"));
    }

    @Test
    void tagsCanBeSortedAndLinesNarrowed() throws IOException {
        assertEquals(
                "[Result \"*\"]\n[A \"3\"]\n[Z \"2\"]\n[b \"1\"]\n\n{first} 1. e4\n$1 {best by\ntest} (1. d4\n$2) 1... e5 2.\nNf3 *\n\n",
                written(PgnFormat.defaults().withSortedTags(true).withLineWidth(14)));
        assertEquals(GAME, PgnGame.parse(written(PgnFormat.defaults().withLineWidth(1))));
        assertThrows(IllegalArgumentException.class, () -> PgnFormat.defaults().withLineWidth(0));
    }

    @Test
    void aCommandThatFitsOnALineIsNotBroken() {
        PgnGame game =
                PgnGame.parse("e4 {[%clk 0:03:00]} e5 {so [%eval 0.17] [%emt 0:00:01] on} (c5 {[%clk 0:02:00]})");
        for (int width = "[%clk 0:03:00]".length(); width < 80; width++) {
            String pgn = game.toPgn(PgnFormat.defaults().withLineWidth(width));
            assertEquals(game, PgnGame.parse(pgn));
            for (String line : pgn.substring(pgn.indexOf("\n\n")).lines().toList()) {
                assertTrue(line.length() <= width && line.lastIndexOf('[') <= line.lastIndexOf(']'), pgn);
            }
        }
    }

    @Test
    void aFileHoldsWhatToPgnWrites(@TempDir Path folder) throws IOException {
        try (PgnWriter writer =
                PgnWriter.of(Files.newBufferedWriter(folder.resolve("out.pgn")), PgnFormat.defaults())) {
            Stream.of(GAME, GAME).forEach(writer::write);
        }
        assertEquals(GAME.toPgn().repeat(2), Files.readString(folder.resolve("out.pgn")));
    }

    @Test
    void aFileHoldsWhatWasFlushed(@TempDir Path folder) throws IOException {
        PgnGame game = PgnGame.parse("1. e4 {Très bien} *");
        Path path = folder.resolve("games.pgn");
        try (PgnWriter writer = PgnWriter.open(path, PgnFormat.defaults())) {
            writer.write(game);
            writer.flush();
            assertEquals(game.toPgn(), Files.readString(path));
        }
    }

    @Test
    void aGameIsWrittenAlikeFromItsTextAndFromItsTree() {
        for (String text : List.of(
                "{a} 1. e4 $1 $2 { [%clk 0:03:00] } {b\n c} e5 {[%eval #0]} 2. -- ;}\n*",
                "1. $1 e4 *", "1. e4 {a} $1 *", "1. e4 ({a}) (1. d4) {b} *")) {
            PgnGame game = PgnGame.parse(text);
            assertEquals(game.cursor().game().toPgn(), game.toPgn());
        }
    }

    @Test
    void clocksThatMeanTheSameKeepTheirOwnSpelling() {
        String text = "1. e4 {[%clk 1:15:00]} 1... e5 {[%clk 0:75:00]} 2. d4 {[%clk 1:14:60]} *";
        PgnGame game = PgnGame.parse(text);
        assertEquals(text, game.cursor().game().movetext());
        game.mainLine()
                .nodes()
                .forEach(node -> assertEquals(75, node.clock().orElseThrow().toMinutes()));
    }

    @Test
    void aLongCommentFillsItsLinesAndKeepsItsCommandsAndParagraphs() {
        PgnGame game = PgnGame.parse("1. e4 {aa bb cc dd ee ff gg [%clk 0:03:00] hh ii\n\njj kk ll mm nn ooo %p qq} *");
        assertEquals(
                "1. e4 {aa bb cc dd\nee ff gg\n[%clk 0:03:00] hh\nii\n\njj kk ll mm nn ooo\n %p qq} *",
                game.movetext(PgnFormat.defaults().withLineWidth(18)));
    }
}
