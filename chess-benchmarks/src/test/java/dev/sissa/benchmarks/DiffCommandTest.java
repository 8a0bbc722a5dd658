package dev.sissa.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.benchmarks.FaultyEngine.Fault;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiffCommandTest {
    @ParameterizedTest
    @ValueSource(strings = {"r3k2r/8/8/8/8/8/8/R3K2R w KQkq", "r3k2r/8/8/8/8/8/8/1R3KR1 w GBha"})
    void aSoundEngineAgrees(String fen) {
        Run run = FaultyEngine.against(Fault.NONE, "diff", 3, "--fen", fen);
        assertEquals(List.of("Faulty <&> agrees with Sissa to depth 3."), run.lines());
        assertEquals(Main.OK, run.exitCode());
    }

    @Test
    void findsAFaultInAVariant() {
        String fen = "--fen=k7/8/8/8/8/8/n7/K7[] w";
        assertEquals(
                Main.OK,
                FaultyEngine.against(Fault.NONE, "diff", 3, "--variant=crazyhouse", fen)
                        .exitCode());
        assertEquals(
                List.of(
                        "FEN:   1k6/8/8/8/8/8/K7/8[N] w - - 1 2",
                        "After: a1a2 a8b8",
                        "Move:  N@a1",
                        "It is legal, but the engine lacks it."),
                FaultyEngine.against(Fault.NO_DROPS, "diff", 3, "--variant=crazyhouse", fen)
                        .lines());
    }

    @Test
    void anEngineThatLacksTheVariantIsRefused() {
        FaultyEngine.against(Fault.NONE, "diff", "--variant=atomic")
                .assertFailed(Main.ENGINE_FAILED, "cannot play Atomic");
    }

    @Test
    void findsAMissingMove() {
        assertFinds(
                Fault.NO_EN_PASSANT,
                "4k3/8/8/8/3p4/8/4P3/4K3 w",
                "FEN:   4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1",
                "After: e2e4",
                "Move:  d4e3",
                "It is legal, but the engine lacks it.");
    }

    @Test
    void findsAnIllegalMoveAndSaysWhy() {
        assertFinds(
                Fault.IGNORES_PINS,
                "4r2k/8/8/8/8/8/4N3/4K3 w",
                "FEN:   4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1",
                "Move:  e2c1",
                "The engine plays it, but the piece is pinned to its king.");
    }

    @Test
    void findsARepeatedMove() {
        assertFinds(
                Fault.REPEATS_A_MOVE,
                "7k/8/8/8/8/8/p7/K7 w",
                "FEN:   7k/8/8/8/8/8/p7/K7 w - - 0 1",
                "Move:  a1a2",
                "The engine lists it twice.");
    }

    @Test
    void blamesTheMakingOfMovesWhenTheFenAloneIsUnderstood() {
        Run run = FaultyEngine.against(Fault.KEEPS_CASTLING_RIGHTS, "diff", "--fen", "k7/8/8/8/8/8/8/4K2R b");
        assertEquals("Move:  e1g1", run.lines().get(2));
        assertTrue(run.out().contains("no right to castle on that side. Given the FEN alone it is right"), run.out());
    }

    @Test
    void blamesTheCacheWhenOnlyTheSumIsWrong() {
        Run run = FaultyEngine.against(Fault.BAD_CACHE, "diff");
        assertEquals(Main.WRONG_RESULT, run.exitCode());
        assertTrue(run.out().contains("At depth 2 the engine counts 21 leaves below it, not 20"), run.out());
    }

    @ParameterizedTest
    @CsvSource({
        "SEARCHES,  does not know \"go perft\". It answered: info depth 1",
        "DIES,      ended with exit code 7 before it answered \"go perft 1\"",
        "NO_DIVIDE, gave a total of 20 at depth 1",
    })
    void aBrokenEngineGetsAClearError(Fault fault, String words) {
        FaultyEngine.against(fault, "diff").assertFailed(Main.ENGINE_FAILED, words);
    }

    @Test
    @Tag("slow")
    void aHangingEngineIsGivenUpAndStopped() {
        FaultyEngine.against(Fault.HANGS, "diff", "--timeout=2")
                .assertFailed(Main.ENGINE_FAILED, "within 2 s: it hangs");
        ProcessHandle.current()
                .children()
                .forEach(child -> child.onExit().orTimeout(1, TimeUnit.MINUTES).join());
    }

    @Test
    void aMissingEngineIsNamed(@TempDir Path folder) {
        Path missing = folder.resolve("no engine");
        Run.of("diff", "--engine", missing).assertFailed(Main.ENGINE_FAILED, missing + " cannot be started");
    }

    @Test
    void badNumbersAreRefusedBeforeAnythingStarts() {
        Run.of("diff", 0, "--engine=none").assertFailed(Main.BAD_INPUT, "from 1 to 64, not 0");
        Run.of("diff", "--timeout=0", "--engine=none").assertFailed(Main.BAD_INPUT, "--timeout must be at least 1");
    }

    private static void assertFinds(Fault fault, String fen, String... lines) {
        Run run = FaultyEngine.against(fault, "diff", "--fen", fen);
        assertEquals(List.of(lines), run.lines());
        assertEquals(Main.WRONG_RESULT, run.exitCode());
    }
}
