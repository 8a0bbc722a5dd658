package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A value of each of the engine's kinds, by the name of its golden row, made without an engine. */
public final class EngineValues {
    private EngineValues() {}

    public static Map<String, Object> all() {
        SearchReader reader = new SearchReader(EnginePosition.of(Game.start()));
        SearchLine line =
                reader.info(Words.of("info depth 2 score cp 9 pv e2e4 e7e5")).orElseThrow();
        return Map.of(
                "SearchLine", line,
                "EngineScore", line.score().orElseThrow(),
                "SearchResult", reader.result(Words.of("bestmove e2e4")).orElseThrow(),
                "SearchLimit", SearchLimit.depth(3).or(SearchLimit.nodes(9)).withLines(2),
                "Check", EngineOption.of("a", EngineOption.Type.CHECK, "true"),
                "Spin", new EngineOption("b", EngineOption.Type.SPIN, "1", 0, 2, List.of()),
                "Combo", new EngineOption("c", EngineOption.Type.COMBO, "x", 0, 0, List.of("x")),
                "Text", EngineOption.of("d", EngineOption.Type.STRING, ""),
                "Button", EngineOption.of("e", EngineOption.Type.BUTTON, ""));
    }

    /** For the fuzzer: whether a line says anything. No line may throw, or give an illegal move. */
    public static boolean readsLine(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        Game game = Game.startingFrom(Position.fromFen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6"), Rulebook.classic());
        SearchReader reader = new SearchReader(EnginePosition.of(game));
        Optional<SearchLine> line = reader.info(Words.of(text));
        Optional<Move> best = reader.result(Words.of(text)).flatMap(SearchResult::bestMove);
        line.ifPresent(
                report -> assertEquals(report.moves(), game.play(report.moves()).moves()));
        best.ifPresent(move -> assertTrue(game.isLegal(move)));
        return line.isPresent() || best.isPresent() || OptionText.parse(text).isPresent();
    }

    public static SearchLine lineWithEveryFigure() {
        return new SearchReader(EnginePosition.of(Game.start()))
                .info(Words.of("info depth 9 seldepth 12 score mate 3 lowerbound wdl 900 70 30 nodes 500 nps 1000"
                        + " hashfull 4 tbhits 2 time 500 pv e2e4"))
                .orElseThrow();
    }
}
