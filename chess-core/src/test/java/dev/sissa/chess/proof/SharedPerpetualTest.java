package dev.sissa.chess.proof;

import static dev.sissa.chess.proof.Verdict.PROVED;
import static dev.sissa.chess.proof.Verdict.UNKNOWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedPerpetualTest {
    @Test
    void noVerdictIsWrongAndNearlyAllAreDecided() throws IOException {
        List<String> rows = Files.readAllLines(Path.of(System.getProperty("sissa.shared"), "data/draws/perpetual.txt"));
        int decided = 0;
        for (String row : rows) {
            String[] fields = row.split(";", -1);
            Position position = Position.fromFen(fields[2]);
            PerpetualCheck perpetual = PerpetualCheck.prove(position, 1_000_000);
            if (perpetual.verdict() != UNKNOWN) {
                assertEquals(Verdict.valueOf(fields[0]), perpetual.verdict(), row);
                decided++;
            }
            if (perpetual.verdict() == PROVED) {
                PerpetualCheckTest.assertStrategyHolds(perpetual, position, PawnRules.modern());
            }
        }
        assertTrue(decided > 0 && decided >= 0.98 * rows.size(), decided + " of " + rows.size());
    }
}
