package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UciEngineTest {
    private static final SearchLimit DEPTH = SearchLimit.depth(3);
    private static final String INTRODUCTION = "uci=A banner||id  name Fake 1|id author Its authors"
            + "|option name Hash type spin default 16 min 1 max 64|option name Clear Hash type button"
            + "|option name Style type combo default Very solid var Very solid var Risky"
            + "|option name Book File type string default <empty>|option name Log type string default my log.txt"
            + "|option name UCI_Chess960 type check default false|option name MultiPV type spin min 1 max 5 default 1"
            + "|option name Odd type slider|uciok";

    @TempDir
    Path folder;

    private UciEngine start(String... script) {
        return UciEngine.start(ScriptedEngine.command(folder.resolve("log"), script));
    }

    private List<String> told() throws IOException {
        return Files.readAllLines(folder.resolve("log")).stream()
                .filter(line -> !line.equals("uci") && !line.equals("isready"))
                .toList();
    }

    @Test
    void readsTheIntroduction() {
        try (UciEngine engine = start(INTRODUCTION)) {
            assertEquals("Fake 1 by Its authors", engine + " by " + engine.author());
            assertEquals(
                    List.of(
                            new EngineOption.Spin("Hash", 16, 1, 64),
                            new EngineOption.Button("Clear Hash"),
                            new EngineOption.Combo("Style", "Very solid", List.of("Very solid", "Risky")),
                            new EngineOption.Text("Book File", ""),
                            new EngineOption.Text("Log", "my log.txt"),
                            new EngineOption.Check("UCI_Chess960", false),
                            new EngineOption.Spin("MultiPV", 1, 1, 5)),
                    engine.options());
        }
    }

    @Test
    void sendsOnlyValuesThatAnOptionCanHave() throws IOException {
        try (UciEngine engine = start(INTRODUCTION)) {
            engine.setOption("hash", 64);
            engine.setOption("Style", "risky");
            engine.setOption("Log", "");
            engine.setOption("Book File", "a b; $(c).bin");
            engine.pressButton("clear hash");
            engine.newGame();
            Stream.<Executable>of(
                            () -> engine.setOption("Hash", 65),
                            () -> engine.setOption("Hash", 0),
                            () -> engine.setOption("Hash", true),
                            () -> engine.setOption("Style", "Wild"),
                            () -> engine.setOption("Log", "x\nquit"),
                            () -> engine.setOption("Log", "x\rquit"),
                            () -> engine.setOption("Log\nquit", "x"),
                            () -> engine.setOption("Clear Hash", "x"),
                            () -> engine.pressButton("Hash"))
                    .forEach(call -> assertThrows(IllegalArgumentException.class, call));
            assertEquals(
                    List.of(
                            "setoption name Hash value 64",
                            "setoption name Style value Risky",
                            "setoption name Log value <empty>",
                            "setoption name Book File value a b; $(c).bin",
                            "setoption name Clear Hash",
                            "ucinewgame"),
                    told());
        }
    }

    @Test
    void readsReportsInAnyOrder() {
        String reports = "go=info string bestmove a2a3 score cp 999|noise|info depth 1 score cp 5 lowerbound pv d7d5"
                + "|info pv c7c5 g1f3 a1a1 e7e5 nodes 70 multipv 2 wdl 1 2 3 score mate -4 depth 3 time 12"
                + "|info depth 3 score cp -30|info multipv 1 pv e7e5|info currmove e7e5|bestmove e7e5 ponder g1f3";
        try (UciEngine engine = start(reports)) {
            Analysis analysis = engine.analyze(Game.start().play("e4"), DEPTH);
            assertEquals(
                    List.of(false, true, true, true),
                    analysis.lines().map(SearchLine::isExact).toList());
            SearchResult result = analysis.result();
            assertEquals(
                    "e7e5 g1f3",
                    result.bestMove().orElseThrow() + " " + result.ponderMove().orElseThrow());
            assertEquals(new Evaluation.Centipawns(30), result.score().orElseThrow());
            assertEquals(List.of(Move.parse("e7e5")), result.lines().get(0).moves());
            SearchLine second = result.lines().get(1);
            assertEquals(new Evaluation.Mate(4), second.score().orElseThrow());
            assertEquals(
                    "2 [c7c5, g1f3] 3 70 PT0.012S",
                    second.rank() + " " + second.moves() + " " + second.depth().orElseThrow() + " "
                            + second.nodes().orElseThrow() + " " + second.time().orElseThrow());
        }
    }

    @ParameterizedTest
    @CsvSource({"e2e4, e2e4", "e2e4 ponder (none), e2e4", "e2e4 ponder e2e4, e2e4", "(none),", "0000,"})
    void takesEachFormOfBestMove(String answer, String move) {
        try (UciEngine engine = start("go=bestmove " + answer)) {
            SearchResult result = engine.search(Game.start(), DEPTH);
            assertEquals(Optional.ofNullable(move), result.bestMove().map(Move::toString));
            assertEquals(Optional.empty(), result.ponderMove());
        }
    }

    @Test
    void sendsTheHistoryAndSwitchesOptionsForOneSearch() throws IOException {
        try (UciEngine engine = start(INTRODUCTION, "go=bestmove 0000")) {
            engine.search(
                    Game.startingFrom(Position.fromFen("4k3/8/8/8/8/8/8/1R2K3 w B"))
                            .play("O-O-O"),
                    DEPTH.withLines(2));
            engine.search(Game.start().play("e4 e5"), SearchLimit.nodes(9).or(SearchLimit.time(Duration.ofSeconds(2))));
            engine.setOption("UCI_Chess960", true);
            engine.search(
                    Game.startingFrom(Position.fromFen("4k3/8/8/8/8/8/8/4K2R w K"))
                            .play("O-O"),
                    SearchLimit.mate(2));
            assertEquals(
                    List.of(
                            "setoption name UCI_Chess960 value true",
                            "setoption name MultiPV value 2",
                            "position fen 4k3/8/8/8/8/8/8/1R2K3 w B - 0 1 moves e1b1",
                            "go depth 3",
                            "setoption name UCI_Chess960 value false",
                            "setoption name MultiPV value 1",
                            "position startpos moves e2e4 e7e5",
                            "go nodes 9 movetime 2000",
                            "setoption name UCI_Chess960 value true",
                            "position fen 4k3/8/8/8/8/8/8/4K2R w H - 0 1 moves e1h1",
                            "go mate 2"),
                    told());
        }
    }

    @Test
    void anEngineThatLacksWhatASearchNeedsStaysUsable() {
        try (UciEngine engine = start("go=bestmove e2e4")) {
            Stream.<Executable>of(
                            () -> engine.search(Game.startingFrom(Position.chess960(0)), DEPTH),
                            () -> engine.search(Game.start(), DEPTH.withLines(2)))
                    .forEach(search -> assertEquals(
                            EngineException.Reason.UNSUPPORTED,
                            assertThrows(EngineException.class, search).reason()));
            assertThrows(IllegalArgumentException.class, () -> engine.search(Game.start(), SearchLimit.infinite()));
            assertTrue(
                    engine.search(Game.start(), DEPTH.withLines(1)).bestMove().isPresent());
        }
    }

    @Test
    void keepsToTheRulebookAndScoresAMateItself() throws IOException {
        try (UciEngine engine = start("go=bestmove a7a8q")) {
            SearchResult mated = engine.search(Game.start().play("f3 e5 g4 Qh4"), DEPTH);
            assertEquals(Optional.of(new Evaluation.Mate(0, Color.BLACK)), mated.score());
            assertEquals(Optional.empty(), mated.bestMove());
            engine.search(
                    Game.startingFrom(Position.fromFen("8/P7/8/8/8/8/5k1p/7K w"), Rulebook.encyclopedie()), DEPTH);
            assertEquals("go depth 3 searchmoves a7a8q h1h2", told().get(1));
        }
    }

    @Test
    void analysisStreamsUntilItIsStopped() throws IOException {
        try (UciEngine engine = start("go=info depth 1 pv d2d4", "stop=info depth 2 pv e2e4|bestmove e2e4")) {
            Analysis analysis = engine.analyze(Game.start(), SearchLimit.infinite());
            assertEquals(
                    2, analysis.lines().peek(line -> analysis.stop()).toList().size());
            Analysis left = engine.analyze(Game.start(), SearchLimit.infinite());
            analysis.stop();
            engine.newGame();
            assertEquals(analysis.result(), left.result());
            assertEquals(2, Collections.frequency(told(), "stop"));
        }
    }

    @Test
    void givesTheClocksOfALiveGame() {
        LiveGame live = LiveGame.start(Game.start(), TimeControl.parse("40/60+1 vs 30"), Instant.EPOCH);
        assertEquals(
                "go wtime 58500 btime 30000 winc 1000 movestogo 40",
                SearchLimit.clocks(live, Instant.ofEpochMilli(1500)).toString());
        LiveGame untimed = LiveGame.start(Game.start(), TimeControl.none(), Instant.EPOCH);
        Stream.<Executable>of(
                        () -> SearchLimit.clocks(untimed, Instant.EPOCH),
                        () -> SearchLimit.depth(0),
                        () -> SearchLimit.time(Duration.ZERO),
                        () -> DEPTH.withLines(0),
                        () -> UciEngine.start(List.of()),
                        () -> UciEngine.start(List.of("x"), Duration.ZERO))
                .forEach(call -> assertThrows(IllegalArgumentException.class, call));
    }
}
