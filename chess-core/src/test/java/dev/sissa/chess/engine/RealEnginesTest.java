package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.Evaluation;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "sissa.programs", matches = ".+")
@Timeout(120)
class RealEnginesTest {
    private static UciEngine start(String program) {
        return UciEngine.start(List.of(System.getProperty("sissa.programs") + "/" + program));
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
                Analysis analysis = engine.analyze(
                        Game.start().play("a3 h6 h3 a6"), SearchLimit.infinite().withLines(3))) {
            assertTrue(analysis.lines()
                    .anyMatch(line -> line.rank() == 3 && line.depth().orElse(0) >= 5));
            analysis.stop();
            assertEquals(3, analysis.result().lines().size());
        }
    }
}
