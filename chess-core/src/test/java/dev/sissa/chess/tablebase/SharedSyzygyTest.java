package dev.sissa.chess.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
class SharedSyzygyTest {
    private final Path folder = Path.of(System.getProperty("sissa.shared"), "data", "syzygy");
    private final Syzygy tables;

    SharedSyzygyTest() throws IOException {
        tables = Syzygy.open(folder);
    }

    @Test
    void everyExpectedResultAndDistanceMatches() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("expected.txt"));
        assertEquals(3120, lines.size());
        lines.parallelStream().forEach(line -> {
            String fen = line.substring(0, line.indexOf(';'));
            for (Position position :
                    List.of(Position.fromFen(fen), Position.fromFen(fen).mirrored())) {
                int result = tables.wdl(position).orElseThrow().ordinal() - Wdl.DRAW.ordinal();
                assertEquals(
                        line, fen + ";" + result + ";" + tables.dtz(position).orElseThrow());
            }
        });
    }

    @Test
    void theBuiltInEndgamesAgreeOnAllOfThreeMenAndASampleOfFour() {
        Placings.THREE_MEN.parallelStream().flatMap(Placings::all).forEach(this::assertAgree);
        Placings.pawnlessFourMen().parallelStream()
                .flatMap(ending -> Placings.sample(ending, 50_000))
                .forEach(position -> {
                    assertAgree(position);
                    if (position.hashCode() % 8 == 0) {
                        EndgamesTest.assertAgreesWithItsMoves(position);
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({
        "7k/8/6K1/8/8/8/8/R7 w - - 100 90, WIN",
        "7k/8/8/8/8/8/P7/K7 w - - 100 90, WIN",
        "7k/8/8/n7/8/8/8/R3K3 w - - 110 90, WIN",
        "7k/8/5K2/8/8/8/8/R7 w - - 100 90, CURSED_WIN"
    })
    void theClockSparesAWinThatLeavesTheOpponentNoTurnToClaim(String fen, WdlWithClock result) {
        assertEquals(result, tables.wdlWithClock(Position.fromFen(fen)).orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(strings = {"KPvKP.rtbw", "KQvKR.rtbz", "KRvKP.rtbz", "KRvKN.rtbw", "KPvK.rtbz", "KBvK.rtbw"})
    void aPartlyDownloadedTableGivesNoWrongAnswer(String name, @TempDir Path download) throws IOException {
        byte[] sound = Files.readAllBytes(folder.resolve(name));
        List<Position> positions =
                Placings.sample(name.substring(0, name.indexOf('.')), 1000).toList();
        PartialDownloadTest.Download partial = new PartialDownloadTest.Download(name, sound, positions, folder);
        Random random = new Random(1);
        for (int length : new int[] {64, 500, 4096, 16_384}) {
            for (int trial = 0; trial < 5; trial++) {
                partial.refusalsWithZeros(random.nextInt(sound.length), length, download);
            }
        }
        assertTrue(partial.refusalsWithZeros(sound.length * 9 / 10 - 16, sound.length, download) > 0);
    }

    private void assertAgree(Position position) {
        assertEquals(
                tables.wdl(position).orElseThrow(),
                Endgames.builtIn().wdl(position).orElseThrow(),
                position::toFen);
    }

    @ParameterizedTest
    @ValueSource(strings = {"KBBvKN", "KRBvKR", "KNNvKP"})
    void winsAreMatesWithinTheFiftyMoveRuleAgainstTheBestDefence(String ending) {
        List<Position> won = Placings.sample(ending, 20_000)
                .filter(position -> tables.wdl(position).orElseThrow() == Wdl.WIN)
                .sorted(Comparator.comparingInt(
                        position -> -tables.dtz(position).orElseThrow()))
                .limit(25)
                .toList();
        assertEquals(25, won.size());
        for (Position start : won) {
            Position position = start;
            while (!position.legalMoves().isEmpty()) {
                assertTrue(position.halfmoveClock() < 100, start::toFen);
                position = position.apply(tables.bestMove(position).orElseThrow());
            }
            assertTrue(position.isCheckmate() && position.sideToMove() != start.sideToMove(), start::toFen);
        }
    }
}
