package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.engine.EngineValues;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.review.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The JSON that release 2.0.0 wrote opens as the same values, which are still written the same way. */
class GoldenJsonTest {
    /** The rows of the golden file name these values, so none may change. */
    private static Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>(FirstRelease.values());
        values.putAll(SecondRelease.values());
        values.values().removeIf(value -> value instanceof List || !(value instanceof ChessValue));
        Position crazyhouse = Position.fromFen(Variant.CRAZYHOUSE, "1n2k3/P7/8/8/8/8/8/4K2R~[Np] w K");
        Game atomic = Game.startingFrom(Position.initial(Variant.ATOMIC)).play("Nf3 a6 Ne5 a5");
        values.put("square", Square.E4);
        values.put("drop", Move.parse("N@f3"));
        values.put("change", crazyhouse.changes(Move.parse("a7b8q")).get(0));
        values.put("pockets", crazyhouse);
        values.put("setup with pockets", crazyhouse.toSetup());
        values.put("setup that no FEN tells", staleRightsThatLookLikeChess960());
        for (Variant variant : Variant.values()) {
            values.put(variant.name(), variant);
            values.put("start of " + variant, Position.initial(variant));
        }
        values.put("key of a variant", atomic.position().repetitionKey());
        values.put(
                "explosion",
                LiveGame.start(atomic, TimeControl.parse("60+1"), Instant.EPOCH)
                        .apply(Color.WHITE, "Nxf7", Instant.ofEpochSecond(2)));
        values.put("double forfeit", new Outcome.DoubleForfeit());
        values.put("no result", new Outcome.NoResult());
        values.put("mated", new Evaluation.Mate(0, Color.BLACK));
        values.put("review", Review.of(PgnGame.parse("1. e4 {[%eval 0.2] [%emt 0:00:02]} f6 {[%eval 1.9]} *")));
        values.put("full search line", EngineValues.lineWithEveryFigure());
        return values;
    }

    private static Setup staleRightsThatLookLikeChess960() {
        Setup setup = Position.chess960(0).toSetup().withCastlingRooks(SquareSet.empty());
        for (Color color : Color.values()) {
            for (CastlingSide side : CastlingSide.values()) {
                setup = setup.withCastlingRight(color, side);
            }
        }
        return setup;
    }

    @ParameterizedTest
    @EnumSource
    void storedJsonOpensAndIsWrittenAgain(Mapper mapper) throws IOException {
        Map<String, Object> values = values();
        for (String row : Files.readAllLines(Path.of("src/test/resources/golden/2.0.0-json.tsv"))) {
            String[] cells = row.split("\t", 2);
            Object value = values.remove(cells[0]);

            assertEquals(value, mapper.read(cells[1], value.getClass()), cells[0]);
            assertEquals(tree(mapper, cells[1]), tree(mapper, mapper.write(value)));
        }
        assertEquals(Map.of(), values);
    }

    /** Cuts long fractions, whose last digits may differ between processors. */
    private static Object tree(Mapper mapper, String json) {
        return mapper.read(json.replaceAll("(\\.\\d{9})\\d+", "$1"), Object.class);
    }

    /** Prints the golden file. */
    public static void main(String[] args) {
        values().forEach((name, value) -> System.out.println(name + "\t" + Mapper.JACKSON_2.write(value)));
    }
}
