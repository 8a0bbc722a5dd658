package dev.sissa.chess.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedVariantSanTest {
    /** The file has each game's moves on one line, as python-chess wrote them, with no letter in a pawn's drop. */
    @Test
    void movesAreWrittenAsPythonChessWritesThem() throws IOException {
        Variant variant = Variant.STANDARD;
        Position start = Position.initial();
        int games = 0;
        for (String line : Files.readAllLines(Path.of(System.getProperty("sissa.shared"), "data/variants/games.pgn"))) {
            if (line.startsWith("[Variant ")) {
                variant = Variant.parse(line.split("\"", -1)[1]);
                start = Position.initial(variant);
            } else if (line.startsWith("[FEN ")) {
                start = Position.fromFen(variant, line.split("\"", -1)[1]);
            } else if (line.startsWith("1.")) {
                String moves = line.substring(0, line.lastIndexOf(' ')).replace(" @", " P@");
                assertEquals(moves, San.formatLine(start, San.parseLine(start, line)), variant.title());
                games++;
            }
        }
        assertNotEquals(0, games);
    }
}
