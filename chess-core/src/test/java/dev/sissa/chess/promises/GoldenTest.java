package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.RepetitionKey;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.notation.Epd;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.testing.Serialization;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What each release itself wrote opens as the same value, which is still written the same way. */
class GoldenTest {
    private static final HexFormat HEX = HexFormat.of();
    private static final Map<String, Map<String, Object>> VALUES = Map.of(
            "1.0.0",
            FirstRelease.values(),
            "1.1.0",
            SecondRelease.values(),
            "2.0.0",
            ThirdRelease.values(),
            "3.0.0",
            FourthRelease.values());

    static List<Arguments> rows() throws IOException {
        List<Arguments> rows = new ArrayList<>();
        for (String release : new TreeSet<>(VALUES.keySet())) {
            for (String row : Files.readAllLines(Path.of("src/test/resources/golden", release + ".tsv"))) {
                String[] cells = row.split("\t", 3);
                rows.add(Arguments.of(release, cells[0], cells[1], cells[2]));
            }
        }
        return rows;
    }

    @ParameterizedTest(name = "{0}: {1} as {2}")
    @MethodSource("rows")
    void storedDataOpensAndIsWrittenAgain(String release, String name, String form, String stored) throws Exception {
        if (form.equals("error")) {
            ChessException today =
                    assertThrows(ChessException.class, FirstRelease.faults().get(name)::run);
            assertEquals(details(today), details(Serialization.read(HEX.parseHex(stored))));
            return;
        }
        Object value = VALUES.get(release).get(name);
        boolean isOutdated = form.equals("stream")
                && ((release.equals("1.1.0") && ThirdRelease.NEWER_STREAMS.contains(name))
                        || (!release.equals("3.0.0") && FourthRelease.NEWER_FORMS.contains(name)));
        if (!isOutdated) {
            assertEquals(stored, ThirdRelease.forms(value).get(form));
        }
        if (!form.equals("polyglot")) {
            assertEquals(value, read(form, stored));
        }
    }

    /** The class of an error, and what each of its own accessors gives. */
    private static Map<String, Object> details(Object error) throws ReflectiveOperationException {
        Map<String, Object> details = new HashMap<>(Map.of("class", error.getClass()));
        for (Method accessor : error.getClass().getDeclaredMethods()) {
            if (Modifier.isPublic(accessor.getModifiers())) {
                details.put(accessor.getName(), accessor.invoke(error));
            }
        }
        return details;
    }

    private static Object read(String form, String stored) throws Exception {
        return switch (form) {
            case "short" -> Move.fromShort(Short.parseShort(stored));
            case "position" -> Position.fromBytes(HEX.parseHex(stored));
            case "fen", "shredder-fen" -> Position.fromFen(stored);
            case "variant-fen" -> {
                String[] parts = stored.split(" ", 2);
                yield Position.fromFen(Variant.valueOf(parts[0]), parts[1]);
            }
            case "x-fen" -> Position.fromXFen(stored);
            case "game" -> Game.fromBytes(HEX.parseHex(stored));
            case "live" -> LiveGame.fromBytes(HEX.parseHex(stored));
            case "key" -> RepetitionKey.fromBytes(HEX.parseHex(stored));
            case "control" -> TimeControl.parse(stored);
            case "epd" -> Epd.parse(stored);
            case "pgn" -> PgnGame.parse(stored.replace('¶', '\n'));
            default -> Serialization.read(HEX.parseHex(stored));
        };
    }
}
