package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.pgn.Evaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class AnalysisTest {
    private static final Optional<Move> E4 = Optional.of(Move.parse("e2e4"));

    @TempDir
    Path folder;

    private UciEngine start(String... script) {
        return ScriptedEngine.start(folder, script);
    }

    private List<String> told() throws IOException {
        return ScriptedEngine.told(folder);
    }

    @Test
    void streamsUntilItIsStopped() {
        try (UciEngine engine = start("go=info depth 1 pv d2d4", "stop=info depth 2 pv e2e4|bestmove e2e4")) {
            Analysis analysis = engine.analyze(Game.start(), SearchLimit.infinite());
            assertEquals(
                    2, analysis.lines().peek(line -> analysis.stop()).toList().size());
            Analysis left = engine.analyze(Game.start(), SearchLimit.infinite());
            analysis.stop();
            engine.newGame();
            assertEquals(analysis.result(), left.result());
        }
    }

    @Test
    void stopsAnEngineThatIgnoresItsLimit() {
        try (UciEngine engine =
                start("go=info depth 9 nodes 5001 time 3600001 score mate 2 pv e2e4", "stop=bestmove e2e4")) {
            for (SearchLimit limit : List.of(
                    SearchLimit.depth(8),
                    SearchLimit.nodes(5000),
                    SearchLimit.mate(2),
                    SearchLimit.time(Duration.ofHours(1)),
                    SearchLimit.clocks(Duration.ZERO, Duration.ofHours(1), Duration.ZERO, Duration.ZERO))) {
                assertEquals(E4, engine.search(Game.start(), limit).bestMove());
            }
        }
    }

    @Test
    void givesUpOnAMateUnlessAnotherLimitEndsTheSearch() throws IOException {
        try (UciEngine engine = start(
                "go mate 2=info depth 25 score cp 9 pv e2e4",
                "go mate 2 depth=info depth 25 score cp 9 pv e2e4|!pause|bestmove e2e4",
                "go mate 3=info depth 36 score cp 9 pv e2e4|!pause|bestmove e2e4",
                "stop=bestmove e2e4")) {
            engine.search(Game.start(), SearchLimit.mate(3));
            engine.search(Game.start(), SearchLimit.mate(2).or(SearchLimit.depth(40)));
            assertFalse(told().contains("stop"));

            assertEquals(
                    Optional.of(new Evaluation.Centipawns(9)),
                    engine.search(Game.start(), SearchLimit.mate(2)).score());
        }
    }

    @Test
    void leavesAnEngineThatIsWithinItsLimit() throws IOException {
        try (UciEngine engine = start("go=info depth 9 nodes 5000 score mate -1 pv e2e4|!pause|bestmove e2e4")) {
            engine.search(
                    Game.start(),
                    SearchLimit.depth(9).or(SearchLimit.nodes(5000)).or(SearchLimit.mate(1)));
            engine.newGame();
            assertFalse(told().contains("stop"));
        }
    }

    @Test
    void holdsAStopUntilTheSearchHasBegun() throws IOException {
        try (UciEngine engine = start("go=!pause|!dieIfTold|info depth 1 pv e2e4", "stop=bestmove e2e4")) {
            Analysis analysis = engine.analyze(Game.start(), SearchLimit.infinite());
            analysis.stop();
            assertEquals(E4, analysis.result().bestMove());
            assertEquals(1, Collections.frequency(told(), "stop"));
        }
    }

    @Test
    @Tag("slow")
    void stopsASilentEngineAndRepeatsAStopThatWasLost() {
        try (UciEngine engine = start("go=!loseCommand", "stop=bestmove e2e4")) {
            assertEquals(
                    E4,
                    engine.search(Game.start(), SearchLimit.time(Duration.ofMillis(1)))
                            .bestMove());
        }
    }

    @Test
    void pondersUntilAHitOrAMiss() throws IOException {
        try (UciEngine engine = start(
                "uci=option name Ponder type check default false|uciok",
                "go ponder=info depth 9 pv d2d4",
                "go=bestmove g1f3",
                "ponderhit=bestmove d2d4",
                "stop=bestmove d2d4")) {
            Game expected = Game.start().play("e4 e5");
            Analysis hit = engine.ponder(expected, SearchLimit.depth(9));
            hit.ponderHit();
            hit.ponderHit();
            assertEquals(Optional.of(Move.parse("d2d4")), hit.result().bestMove());

            Analysis missed = engine.ponder(expected, SearchLimit.depth(2));
            assertTrue(missed.lines().findFirst().isPresent());
            SearchResult reply = engine.search(Game.start().play("e4 c5"), SearchLimit.depth(2));
            missed.ponderHit();
            assertEquals(Optional.of(Move.parse("g1f3")), reply.bestMove());
            assertEquals(
                    List.of(
                            "setoption name Ponder value true",
                            "ucinewgame",
                            "position startpos moves e2e4 e7e5",
                            "go ponder depth 9",
                            "ponderhit",
                            "position startpos moves e2e4 e7e5",
                            "go ponder depth 2",
                            "stop",
                            "setoption name Ponder value false",
                            "position startpos moves e2e4 c7c5",
                            "go depth 2"),
                    told());
        }
    }

    @Test
    void theTimeOfPonderingDoesNotCount() throws IOException {
        try (UciEngine engine =
                start("go=!pause|!pause|info depth 1 time 9999999 pv e2e4", "ponderhit=!pause|bestmove e2e4")) {
            Analysis analysis = engine.ponder(Game.start(), SearchLimit.time(Duration.ofSeconds(60)));
            assertTrue(analysis.lines().findFirst().isPresent());
            analysis.ponderHit();
            assertEquals(E4, analysis.result().bestMove());
            engine.newGame();
            assertFalse(told().contains("stop"));
        }
    }

    @Test
    void theAnswerToAnAbandonedSearchIsDiscarded() {
        String answers = "stop=bestmove c7c5;;bestmove e2e4;;bestmove;;bestmove resign;;bestmove c7c5";
        try (UciEngine engine =
                start("go ponder=info depth 1", "go infinite=info depth 1", "go=bestmove g1f3", answers)) {
            Game expected = Game.start().play("e4 e5");
            for (int miss = 0; miss < 2; miss++) {
                engine.ponder(expected, SearchLimit.depth(2));
                SearchResult reply = engine.search(Game.start().play("e4 c5"), SearchLimit.depth(2));
                assertEquals(Optional.of(Move.parse("g1f3")), reply.bestMove());
            }
            Analysis beforeNewGame = engine.ponder(expected, SearchLimit.depth(2));
            engine.newGame();
            Analysis closed = engine.analyze(expected.position(), SearchLimit.infinite());
            closed.close();
            Analysis stopped = engine.ponder(expected, SearchLimit.depth(2));
            stopped.stop();
            for (Analysis abandoned : List.of(beforeNewGame, closed, stopped)) {
                assertEquals(Optional.empty(), abandoned.result().bestMove());
            }
        }
    }

    @Test
    void ponderingHasNoResultToWaitFor() {
        try (UciEngine engine = start("go=info depth 1", "ponderhit=bestmove e2e4")) {
            Analysis analysis = engine.ponder(Game.start(), SearchLimit.depth(2));
            assertThrows(IllegalStateException.class, analysis::result);
            analysis.ponderHit();
            assertEquals(E4, analysis.result().bestMove());
        }
    }
}
