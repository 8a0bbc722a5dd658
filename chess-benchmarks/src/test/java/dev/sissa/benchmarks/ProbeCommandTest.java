package dev.sissa.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProbeCommandTest {
    private static final String MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - 0 1";

    @Test
    void printsTheResultTheDistanceAndTheLine() {
        assertEquals(
                List.of(
                        "FEN:            " + MATE_IN_ONE,
                        "To move:        WHITE",
                        "Result:         WIN",
                        "Plies to mate:  1",
                        "Best line:      1. Rh8#"),
                Run.of("probe", MATE_IN_ONE).lines());
    }

    @Test
    void aDrawHasNoDistanceInJson() {
        assertEquals(
                List.of(
                        "{\"fen\":\"k7/1R6/2K5/8/8/8/8/8 b - - 0 1\",\"sideToMove\":\"BLACK\",\"result\":\"DRAW\",\"pliesToMate\":null,\"san\":null,\"line\":[]}"),
                Run.of("probe", "--json", "k7/1R6/2K5/8/8/8/8/8", "b").lines());
    }

    @Test
    void saysWhyThereIsNoAnswer(@TempDir Path empty) {
        Run.of("probe", "4k3/8/8/8/8/8/PP6/4K3 w").assertFailed(Main.BAD_INPUT, "--syzygy");
        Run.of("probe", "4k3/8/8/8/8/8/8/R3K3 w Q").assertFailed(Main.BAD_INPUT, "castling");
        Run.of("probe", "--syzygy", empty, MATE_IN_ONE).assertFailed(Main.BAD_INPUT, "Missing: KRvK.rtbw KRvK.rtbz");
        Run.of("probe", "--syzygy", empty.resolve("absent"), MATE_IN_ONE).assertFailed(Main.BAD_INPUT, "No such file");
    }
}
