package dev.sissa.chess.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.engine.EngineException.Reason;
import dev.sissa.chess.game.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class EngineFailureTest {
    private static final Duration SHORT = Duration.ofMillis(300);
    private static final Duration LONG = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    private UciEngine start(String... script) {
        return UciEngine.start(ScriptedEngine.command(folder.resolve("log"), script), LONG);
    }

    private EngineProcess process(String... script) {
        return new EngineProcess(new ProcessBuilder(ScriptedEngine.command(folder.resolve("log"), script)));
    }

    private static EngineException assertFails(Reason reason, Executable call) {
        EngineException error = assertThrows(EngineException.class, call);
        assertEquals(reason, error.reason(), error.getMessage());
        return error;
    }

    @AfterEach
    void nothingIsLeftRunning() {
        assertEquals(List.of(), ProcessHandle.current().descendants().toList());
        assertEquals(List.of(), clientThreads());
    }

    private static List<Thread> clientThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("chess engine"))
                .toList();
    }

    @Test
    void aFailedStartSaysWhy() {
        assertFails(
                Reason.CANNOT_START,
                () -> UciEngine.start(List.of(folder.resolve("none").toString())));
        assertFails(
                Reason.TIMED_OUT,
                () -> UciEngine.start(ScriptedEngine.command(folder.resolve("log"), "uci=!hang"), SHORT));
        assertFails(Reason.CANNOT_START, () -> start("uci=uciok|copyprotection checking|copyprotection error"));
        EngineException died = assertFails(Reason.DIED, () -> start("uci=!exit"));
        assertTrue(
                died.getMessage().endsWith("with exit code 7 before it answered \"uci\". Its last line: last words"),
                died.getMessage());
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(strings = {"!flood", "!floodErrors"})
    void aFloodClosesTheEngine(String answer) {
        aFailedSearchClosesTheEngine(answer, Reason.FLOODED);
    }

    @ParameterizedTest
    @CsvSource({"info depth 1|!exit, DIED", "bestmove e2e5, ILLEGAL_MOVE", "bestmove, ILLEGAL_MOVE"})
    void aFailedSearchClosesTheEngine(String answer, Reason reason) {
        UciEngine engine = start("go=" + answer);
        EngineException error = assertFails(reason, () -> engine.search(Game.start(), SearchLimit.depth(1)));
        assertFalse(error.lastLines().isEmpty());
        assertTrue(String.join("", error.lastLines()).length() < 3000);
        assertFails(Reason.CLOSED, engine::newGame);
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({"!hang, depth", "!chatter, depth", "'', time", "!chatter, stop", "'', hit", "'', miss"})
    void aSearchThatNeverEndsTimesOut(String answer, String kind) {
        EngineProcess process = process("go=" + answer);
        SearchLimit limit = Map.of("time", SearchLimit.time(SHORT), "stop", SearchLimit.infinite())
                .getOrDefault(kind, SearchLimit.depth(1));
        process.ask("isready", LONG, "", Optional::of);
        boolean ponders = kind.equals("hit") || kind.equals("miss");
        Analysis analysis = new Analysis(process, EnginePosition.of(Game.start()), limit, SHORT, ponders).begun(false);
        if (kind.equals("hit")) {
            analysis.ponderHit();
        }
        assertFails(Reason.TIMED_OUT, kind.equals("stop") || kind.equals("miss") ? analysis::close : analysis::result);
    }

    @Test
    void anInterruptEndsTheEngineAndStaysSet() {
        Analysis analysis = start("go=!hang").analyze(Game.start(), SearchLimit.depth(1));
        Thread.currentThread().interrupt();
        assertFails(Reason.INTERRUPTED, analysis::result);
        assertTrue(Thread.interrupted());
    }

    @Test
    void closingFromAnotherThreadEndsASearch() {
        UciEngine engine = start("go=!hang");
        Analysis analysis = engine.analyze(Game.start(), SearchLimit.infinite());
        CompletableFuture<Void> closing = CompletableFuture.runAsync(engine::close);
        assertFails(Reason.CLOSED, analysis::result);
        closing.join();
    }

    @Test
    void anEngineThatReadsNothingBlocksNobody() {
        EngineProcess process = process("uci=uciok|!hang");
        process.ask("uci", LONG, "", Optional::of);
        assertFails(Reason.TIMED_OUT, () -> process.ask("x".repeat(1_000_000), SHORT, "", Optional::of));
    }

    /** The helper is orphaned at once, so the client never sees it. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aHelperThatKeepsThePipesOpenKeepsNoThread() throws IOException {
        ProcessBuilder script = new ProcessBuilder("sh", "-c", "read c; (sleep 600 & echo $! > pid); printf bye")
                .directory(folder.toFile());
        try {
            assertEquals(
                    List.of("bye"),
                    assertFails(Reason.DIED, () -> UciEngine.start(script, Duration.ofSeconds(30)))
                            .lastLines());
            nothingIsLeftRunning();
        } finally {
            ProcessHandle.of(Long.parseLong(
                            Files.readString(folder.resolve("pid")).strip()))
                    .ifPresent(ProcessHandle::destroy);
        }
    }

    @Test
    void anEngineThatDiesWhileNobodyWaitsKeepsNoThread() throws InterruptedException {
        UciEngine engine = start("go=!exit");
        Analysis analysis = engine.ponder(Game.start(), SearchLimit.depth(1));
        for (Thread thread : clientThreads()) {
            thread.join();
        }

        assertFails(Reason.DIED, analysis::result);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theChildOfADeadEngineIsStoppedToo() {
        UciEngine engine = start("uci=!child|uciok", "go=!exit");
        assertEquals(2, ProcessHandle.current().descendants().count());
        assertFails(Reason.DIED, () -> engine.search(Game.start(), SearchLimit.depth(1)));
    }
}
