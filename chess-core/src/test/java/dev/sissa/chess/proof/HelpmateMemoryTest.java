package dev.sissa.chess.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Color;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Spends a whole budget in a JVM whose heap is what the documentation promises to be enough. */
@Tag("slow")
class HelpmateMemoryTest {
    private static final int BUDGET = 700_000;
    private static final int BYTES_PER_NODE = 80;

    @Test
    void aNodeTakesAtMostEightyBytes() throws Exception {
        Process search = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + BUDGET * BYTES_PER_NODE,
                        "-cp",
                        homeOf(Helpmate.class) + File.pathSeparator + homeOf(HopelessSearch.class),
                        HopelessSearch.class.getName())
                .start();
        String output = new String(search.getInputStream().readAllBytes(), UTF_8);
        String errors = new String(search.getErrorStream().readAllBytes(), UTF_8);
        assertEquals("Helpmate[verdict=UNKNOWN, line=[], nodes=" + BUDGET + "]", output, errors);
    }

    private static Path homeOf(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    /** The knight cannot mate, since the pawn may only become a queen, but it takes millions of nodes to see that. */
    static final class HopelessSearch {
        private HopelessSearch() {}

        public static void main(String[] args) {
            PawnRules rules = PawnRules.of(PawnPassing.EN_PASSANT, true);
            System.out.print(Helpmate.prove(Position.fromFen("4k3/4p3/8/8/8/8/8/1N2K3 w"), Color.WHITE, rules, BUDGET));
        }
    }
}
