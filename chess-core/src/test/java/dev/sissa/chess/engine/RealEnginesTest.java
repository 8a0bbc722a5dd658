package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.Evaluation;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "sissa.programs", matches = ".+")
@Timeout(120)
@Tag("slow")
class RealEnginesTest {
    private static final Game OUT_OF_BOOK = Game.start().play("a3 h6 h3 a6");

    private static UciEngine start(String command) {
        return UciEngine.start(List.of((System.getProperty("sissa.programs") + "/" + command).split(" (?=--)", -1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stockfish", "glaurung"})
    void findsAMateByEachLimit(String program) {
        Game game = Game.start().play("f3 e5 g4");
        LiveGame live = LiveGame.start(game, TimeControl.parse("2+0.1"), Instant.EPOCH);
        try (UciEngine engine = start(program)) {
            engine.setOption("Threads", 1);
            for (SearchLimit limit : List.of(
                    SearchLimit.depth(4),
                    SearchLimit.nodes(5000),
                    SearchLimit.time(Duration.ofMillis(200)),
                    SearchLimit.mate(1).or(SearchLimit.depth(4)),
                    SearchLimit.clocks(live, Instant.EPOCH))) {
                engine.newGame();
                SearchResult result = engine.search(game, limit);
                assertEquals(Optional.of(Move.parse("d8h4")), result.bestMove());
                assertEquals(new Evaluation.Mate(-1), result.score().orElseThrow());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stockfish", "glaurung"})
    void castlesInChess960AndThenInChess(String program) {
        try (UciEngine engine = start(program)) {
            // In the first, only castling mates.
            for (String fen : List.of("2rkr3/2p1p3/8/8/8/8/2P1P3/RK6 w A", "2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q")) {
                Game game = Game.startingFrom(Position.fromFen(fen));
                Move best = engine.search(game, SearchLimit.depth(4)).bestMove().orElseThrow();
                assertEquals("1-0", game.apply(best).result());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stockfish", "glaurung"})
    void analyzesSeveralLinesUntilStopped(String program) {
        try (UciEngine engine = start(program);
                Analysis analysis =
                        engine.analyze(OUT_OF_BOOK, SearchLimit.infinite().withLines(3))) {
            assertTrue(analysis.lines()
                    .anyMatch(line -> line.rank() == 3 && line.depth().orElse(0) >= 5));
            analysis.stop();
            assertEquals(3, analysis.result().lines().size());
        }
    }

    static List<String> engines() {
        return List.of("stockfish", "toga2", "ethereal-chess", "gnuchess --uci");
    }

    @ParameterizedTest
    @MethodSource("engines")
    void everyLimitEndsWithTheScoreOfTheBestMove(String program) {
        LiveGame delayed = LiveGame.start(OUT_OF_BOOK, TimeControl.parse("0+0.3d"), Instant.EPOCH);
        try (UciEngine engine = start(program)) {
            for (SearchLimit limit : List.of(
                    SearchLimit.nodes(5000),
                    SearchLimit.depth(5),
                    SearchLimit.time(Duration.ofMillis(100)),
                    SearchLimit.clocks(delayed, Instant.EPOCH))) {
                SearchResult result = engine.search(OUT_OF_BOOK, limit);
                SearchLine line = result.lines().get(0);
                assertEquals(result.bestMove(), Optional.of(line.moves().get(0)), limit.toString());
                assertEquals(line.score().orElseThrow(), result.score().orElseThrow());
            }
            SearchLimit noTime = SearchLimit.clocks(Duration.ZERO, Duration.ZERO, Duration.ZERO, Duration.ZERO);
            assertTrue(engine.search(OUT_OF_BOOK, noTime).bestMove().isPresent());
            SearchResult noMate = engine.search(OUT_OF_BOOK, SearchLimit.mate(1).or(SearchLimit.depth(3)));
            assertFalse(noMate.score().orElse(null) instanceof Evaluation.Mate);
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void survivesAStopAtOnce(String program) {
        try (UciEngine engine = start(program)) {
            for (int i = 0; i < 30; i++) {
                Analysis analysis = engine.analyze(OUT_OF_BOOK, SearchLimit.infinite());
                analysis.stop();
                assertTrue(analysis.result().bestMove().isPresent());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void pondersWithAHitAndAMiss(String program) {
        Duration second = Duration.ofSeconds(1);
        SearchLimit limit = SearchLimit.clocks(second, second, Duration.ZERO, Duration.ZERO);
        try (UciEngine engine = start(program)) {
            for (int i = 0; i < 3; i++) {
                Analysis hit = engine.ponder(OUT_OF_BOOK, limit);
                hit.ponderHit();
                assertTrue(hit.result().bestMove().isPresent());
                engine.ponder(OUT_OF_BOOK, limit);
                assertTrue(
                        engine.search(OUT_OF_BOOK.play("e4"), limit).bestMove().isPresent());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void keepsToChosenMovesOrSaysThatItCannot(String program) {
        Move poor = Move.parse("g2g4");
        try (UciEngine engine = start(program)) {
            try {
                SearchResult result =
                        engine.search(OUT_OF_BOOK, SearchLimit.depth(4).withMoves(List.of(poor)));
                assertEquals(Optional.of(poor), result.bestMove());
            } catch (EngineException e) {
                assertEquals(EngineException.Reason.UNSUPPORTED, e.reason());
                assertNotEquals("stockfish", program);
            }
            assertTrue(
                    engine.search(OUT_OF_BOOK, SearchLimit.depth(2)).bestMove().isPresent());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stockfish", "toga2", "ethereal-chess"})
    void severalLinesBeginWithDifferentMoves(String program) {
        try (UciEngine engine = start(program)) {
            if (program.equals("stockfish")) {
                engine.setOption("Skill Level", 0);
            }
            for (int nodes = 3000; nodes < 20_000; nodes += 4000) {
                SearchResult result =
                        engine.search(OUT_OF_BOOK, SearchLimit.nodes(nodes).withLines(4));
                Map<Move, SearchLine> byMove = result.lines().stream()
                        .collect(Collectors.toMap(line -> line.moves().get(0), line -> line));
                assertEquals(4, byMove.size());
                assertEquals(result.bestMove().map(byMove::get).flatMap(SearchLine::score), result.score());
            }
        }
    }

    @Test
    void stockfishGivesItsFiguresAndTakesItsOwnDefaults(@TempDir Path folder) {
        ProcessBuilder builder =
                new ProcessBuilder(System.getProperty("sissa.programs") + "/stockfish").directory(folder.toFile());
        try (UciEngine engine = UciEngine.start(builder, Duration.ofSeconds(30))) {
            engine.options().stream()
                    .filter(option -> option.type() != EngineOption.Type.BUTTON)
                    .filter(option -> !option.name().equals("UCI_ShowWDL"))
                    .forEach(option -> engine.setOption(option.name(), option.defaultValue()));
            SearchLine line = engine.search(OUT_OF_BOOK.position(), SearchLimit.depth(6))
                    .lines()
                    .get(0);
            assertEquals(
                    1000,
                    line.winPermille(Color.WHITE).orElseThrow()
                            + line.drawPermille().orElseThrow()
                            + line.winPermille(Color.BLACK).orElseThrow());
            assertTrue(
                    line.selectiveDepth().isPresent() && line.nodesPerSecond().isPresent());
        }
        assertArrayEquals(new String[0], folder.toFile().list());
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"STANDARD", "ATOMIC"})
    void playsAWholeGameOfAVariantAndThenChess(Variant variant) {
        try (UciEngine engine = start("fairy-stockfish")) {
            Game game = Game.startingFrom(Position.initial(variant));
            while (!game.isOver()) {
                SearchResult result = engine.search(game, SearchLimit.depth(4));
                assertTrue(result.score().isPresent(), game.toString());
                game = game.apply(result.bestMove().orElseThrow());
            }
            assertEquals(
                    Optional.of(new Evaluation.Mate(-1)),
                    engine.search(Game.start().play("f3 e5 g4"), SearchLimit.depth(4))
                            .score());
        }
    }

    @Test
    void fairyStockfishKnowsPocketsAndChecksButNotAtomic() {
        SearchLimit limit = SearchLimit.depth(4);
        try (UciEngine engine = start("fairy-stockfish")) {
            EngineException refusal =
                    assertThrows(EngineException.class, () -> engine.search(Position.initial(Variant.ATOMIC), limit));
            assertEquals(EngineException.Reason.UNSUPPORTED, refusal.reason());
            Position smothered = Position.fromFen(Variant.CRAZYHOUSE, "6rk/6pp/8/8/8/8/8/K7[N] w");
            assertEquals(
                    Optional.of(Move.parse("N@f7")),
                    engine.search(smothered, limit).bestMove());
            // Bxf7+ would win at once if the engine took one check to be enough.
            Position threeToGo = Game.startingFrom(Position.initial(Variant.THREE_CHECK))
                    .play("e4 e5 Bc4 Nc6")
                    .position();
            assertNotEquals(
                    Optional.of(new Evaluation.Mate(1)),
                    engine.search(threeToGo, limit).score());
        }
    }
}
