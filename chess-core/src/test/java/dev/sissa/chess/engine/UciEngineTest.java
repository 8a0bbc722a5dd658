package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.pgn.Evaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
            + "|option name TbPath type string empty"
            + "|option name UCI_Chess960 type check default false|option name MultiPV type spin min 1 max 5 default 1"
            + "|option name Odd type slider|uciok";

    @TempDir
    Path folder;

    private UciEngine start(String... script) {
        return ScriptedEngine.start(folder, script);
    }

    private List<String> told() throws IOException {
        return ScriptedEngine.told(folder);
    }

    @Test
    void readsTheIntroduction() {
        try (UciEngine engine = start(INTRODUCTION)) {
            assertEquals("Fake 1 by Its authors", engine + " by " + engine.author());
            assertEquals(
                    List.of(
                            new EngineOption("Hash", EngineOption.Type.SPIN, "16", 1, 64, List.of()),
                            EngineOption.of("Clear Hash", EngineOption.Type.BUTTON, ""),
                            new EngineOption(
                                    "Style",
                                    EngineOption.Type.COMBO,
                                    "Very solid",
                                    0,
                                    0,
                                    List.of("Very solid", "Risky")),
                            EngineOption.of("Book File", EngineOption.Type.STRING, ""),
                            EngineOption.of("Log", EngineOption.Type.STRING, "my log.txt"),
                            EngineOption.of("TbPath", EngineOption.Type.STRING, ""),
                            EngineOption.of("UCI_Chess960", EngineOption.Type.CHECK, "false"),
                            new EngineOption("MultiPV", EngineOption.Type.SPIN, "1", 1, 5, List.of())),
                    engine.options());
            assertEquals(Optional.of("MultiPV"), engine.option("multipv").map(EngineOption::name));
            assertEquals(Optional.empty(), engine.option("Lines"));
        }
    }

    @Test
    void sendsOnlyValuesThatAnOptionCanHave() throws IOException {
        try (UciEngine engine = start(INTRODUCTION)) {
            engine.setOption("hash", 64);
            engine.setOption("Style", "risky");
            engine.setOption("Log", "");
            engine.setOption("Log", "<empty>");
            engine.setOption("Book File", "");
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
                            () -> engine.ask(List.of("d\nquit"), Duration.ofSeconds(1), Optional::of),
                            () -> engine.pressButton("Hash"))
                    .forEach(call -> assertThrows(IllegalArgumentException.class, call));
            assertEquals(
                    List.of(
                            "setoption name Hash value 64",
                            "setoption name Style value Risky",
                            "setoption name Log value ",
                            "setoption name Log value ",
                            "setoption name Book File value <empty>",
                            "setoption name Book File value a b; $(c).bin",
                            "setoption name Clear Hash",
                            "ucinewgame"),
                    told());
        }
    }

    @Test
    void anOptionCanAlwaysHaveItsDefault() throws IOException {
        try (UciEngine engine = start(
                "uci=option name UCI_Variant type combo default chess var atomic"
                        + "|option name UCI_Elo type spin default 0 min 800 max 2800|uciok",
                "go=bestmove e2e4")) {
            engine.options().forEach(option -> engine.setOption(option.name(), option.defaultValue()));
            engine.search(Position.initial(Variant.ATOMIC), DEPTH);
            engine.search(Position.initial(), DEPTH);

            assertEquals(
                    List.of(
                            "UCI_Variant value chess",
                            "UCI_Elo value 0",
                            "UCI_Variant value atomic",
                            "UCI_Variant value chess"),
                    told().stream()
                            .filter(line -> line.startsWith("setoption"))
                            .map(line -> line.replace("setoption name ", ""))
                            .toList());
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
                            "ucinewgame",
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
            assertEquals("go depth 3 searchmoves a7a8q h1h2", told().get(2));
        }
    }

    @Test
    void anEngineThatIgnoresTheAllowedMovesStaysUsable() throws IOException {
        Position promoting = Position.fromFen("8/P7/8/8/8/8/5k1p/7K w");
        try (UciEngine engine = start("go=info score cp 1 pv a7a8r|bestmove a7a8r")) {
            Stream.<Executable>of(
                            () -> engine.search(Game.startingFrom(promoting, Rulebook.encyclopedie()), DEPTH),
                            () -> engine.search(promoting, DEPTH.withMoves(List.of(Move.parse("h1h2")))))
                    .forEach(search -> {
                        EngineException error = assertThrows(EngineException.class, search);
                        assertEquals(EngineException.Reason.UNSUPPORTED, error.reason());
                        assertTrue(error.getMessage().contains("searchmoves"), error.getMessage());
                    });
            assertEquals("go depth 3 searchmoves h1h2", told().get(4));
            assertThrows(
                    IllegalMoveException.class,
                    () -> engine.search(promoting, DEPTH.withMoves(List.of(Move.parse("h1g1")))));
            assertEquals(
                    Optional.of(new Evaluation.Centipawns(1)),
                    engine.search(promoting, SearchLimit.mate(1)).score());
        }
    }

    @Test
    void preparesTheEngineForAnalysisUnlessTheUserHas() throws IOException {
        try (UciEngine engine = start(
                "uci=option name UCI_AnalyseMode type check default false|option name OwnBook type check default true"
                        + "|option name Analysis Contempt type combo default Both var Both var Off"
                        + "|option name UCI_ShowWDL type check default false|uciok",
                "go=bestmove e2e4")) {
            engine.analyze(Game.start(), DEPTH).result();
            engine.setOption("OwnBook", false);
            engine.search(Game.start(), DEPTH);
            assertEquals(
                    List.of(
                            "setoption name UCI_ShowWDL value true",
                            "setoption name UCI_AnalyseMode value true",
                            "setoption name OwnBook value false",
                            "setoption name Analysis Contempt value Off",
                            "ucinewgame",
                            "position startpos",
                            "go depth 3",
                            "setoption name OwnBook value false",
                            "setoption name UCI_AnalyseMode value false",
                            "setoption name Analysis Contempt value Both",
                            "position startpos",
                            "go depth 3"),
                    told());
        }
    }

    @Test
    void putsRegistrationOffOnce() throws IOException {
        try (UciEngine engine = start(
                "uci=uciok|copyprotection checking|copyprotection ok|registration checking|registration error",
                "register=registration error")) {
            engine.newGame();
            assertEquals(List.of("register later", "ucinewgame"), told());
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void startsInAFolderWithAnEnvironment() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        "sh", "-c", "read c; echo id name $GREETING $(pwd -P); echo uciok; read c; echo readyok")
                .directory(folder.toFile());
        builder.environment().put("GREETING", "Hello");
        try (UciEngine engine = UciEngine.start(builder, Duration.ofSeconds(30))) {
            assertEquals("Hello " + folder.toRealPath(), engine.name());
        }
    }

    @Test
    void sendsACommandOfTheEnginesOwn() {
        try (UciEngine engine = start("eval=Thinking|Total 12")) {
            assertEquals(
                    "Total 12",
                    engine.ask(
                            List.of("position startpos", "eval"),
                            Duration.ofSeconds(30),
                            line -> Optional.of(line).filter(text -> text.startsWith("Total"))));
        }
    }

    @Test
    void refusesToStartWhatCouldNotAnswer() {
        Stream.<Executable>of(
                        () -> UciEngine.start(List.of()),
                        () -> UciEngine.start(new ProcessBuilder("x").inheritIO(), Duration.ofSeconds(30)),
                        () -> UciEngine.start(List.of("x"), Duration.ZERO))
                .forEach(call -> assertThrows(IllegalArgumentException.class, call));
    }
}
