package dev.sissa.chess.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyzygyTest {
    private static final Map<String, byte[]> FILES = TableFiles.queenEnding();
    private static final Position WON = Position.fromFen("4k3/8/8/8/8/8/8/Q3K3 w");

    @TempDir
    private Path folder;

    private Syzygy open() throws IOException {
        for (Map.Entry<String, byte[]> file : FILES.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return Syzygy.open(folder);
    }

    @Test
    void everyValueComesBackForBothColoursAndFromManyThreads() throws IOException {
        try (Syzygy tables = open()) {
            Placings.sample("KQvK", 4000).toList().parallelStream().forEach(position -> {
                Wdl result = Endgames.builtIn().wdl(position).orElseThrow();
                int plies = Endgames.builtIn().pliesToMate(position).orElse(0);
                int distance = result == Wdl.LOSS ? -Math.max(1, plies) : plies;
                for (Position seen : List.of(position, position.mirrored())) {
                    assertEquals(Optional.of(result), tables.wdl(seen), seen::toFen);
                    assertEquals(OptionalInt.of(distance), tables.dtz(seen), seen::toFen);
                }
            });
        }
    }

    @Test
    void bestMovesMate() throws IOException {
        try (Syzygy tables = open()) {
            Position position = WON;
            for (int ply = 0; ply < 13; ply++) {
                position = position.apply(tables.bestMove(position).orElseThrow());
            }
            assertTrue(position.isCheckmate());
            assertEquals(Optional.empty(), tables.bestMove(position));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/Q3K3 w - - 86, WIN",
        "4k3/8/8/8/8/8/8/Q3K3 w - - 87, WIN_OR_CURSED_WIN",
        "4k3/8/8/8/8/8/8/Q3K3 w - - 88, CURSED_WIN",
        "8/8/8/4k3/8/8/8/1Q2K3 b - - 99, BLESSED_LOSS",
        "k7/8/1K6/8/8/8/8/6Q1 w - - 99, WIN",
        "k7/8/1K6/8/8/8/8/6Q1 w - - 100, WIN",
        "k7/8/1K6/8/8/8/8/6Q1 w - - 120, WIN",
        "k7/8/1K6/8/8/8/8/6Q1 b - - 99, BLESSED_LOSS",
        "k5Q1/8/1K6/8/8/8/8/8 b - - 100, LOSS"
    })
    void theClockCanSpoilAWin(String fen, WdlWithClock result) throws IOException {
        try (Syzygy tables = open()) {
            assertEquals(Optional.of(result), tables.wdlWithClock(Position.fromFen(fen)));
        }
    }

    @Test
    void aMissingTableGivesNoAnswerAndIsNamed() throws IOException {
        Position rook = Position.fromFen("8/8/2k5/3r4/8/8/5Q2/6K1 w");
        try (Syzygy tables = open()) {
            assertEquals(Optional.empty(), tables.wdl(rook));
            assertEquals(OptionalInt.empty(), tables.dtz(Position.initial()));
            assertEquals(List.of("KQvKR.rtbw", "KQvKR.rtbz", "KRvK.rtbw", "KRvK.rtbz"), tables.missingFiles(rook));
            assertEquals(List.of(), tables.missingFiles(WON));
        }
    }

    @Test
    void tablesMayLieInSeveralFolders(@TempDir Path other) throws IOException {
        Files.write(folder.resolve("KQvK.rtbw"), FILES.get("KQvK.rtbw"));
        Files.write(other.resolve("KQvK.rtbz"), FILES.get("KQvK.rtbz"));
        try (Syzygy results = Syzygy.open(folder);
                Syzygy both = Syzygy.open(folder, other)) {
            assertEquals(Optional.of(Wdl.WIN), results.wdl(WON));
            assertEquals(OptionalInt.empty(), results.dtz(WON));
            assertEquals(OptionalInt.of(13), both.dtz(WON));
        }
        assertThrows(NoSuchFileException.class, () -> Syzygy.open(folder.resolve("absent")));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 16, 80, 1000, 2064})
    void aFileThatIsCutShortIsNamed(int length) throws IOException {
        Files.write(folder.resolve("KQvK.rtbw"), Arrays.copyOf(FILES.get("KQvK.rtbw"), length));
        try (Syzygy tables = Syzygy.open(folder)) {
            String message = assertThrows(InvalidTableException.class, () -> tables.wdl(WON))
                    .getMessage();
            assertTrue(message.contains("KQvK.rtbw") && message.contains("cut short"), message);
        }
    }

    @Test
    void anotherKindOfFileIsNoTable() throws IOException {
        Files.write(folder.resolve("KQvK.rtbw"), FILES.get("KQvK.rtbz"));
        try (Syzygy tables = Syzygy.open(folder)) {
            assertThrows(InvalidTableException.class, () -> tables.wdl(WON));
        }
    }

    @Test
    void probingAfterCloseIsAnError() throws IOException {
        Syzygy tables = open();
        tables.close();
        assertThrows(IllegalStateException.class, () -> tables.wdl(WON));
    }

    /** A sparse file, whose first sub-table claims so many blocks that the second begins past 4 GB. */
    @Test
    void aTableMayLieBeyondTwoGigabytes() throws IOException {
        byte[] small = FILES.get("KQvK.rtbw");
        ByteBuffer header = ByteBuffer.wrap(small.clone()).order(ByteOrder.LITTLE_ENDIAN);
        int descriptorBytes = 130;
        int blockBitsOfWhite = 11;
        int blocksOfWhite = header.getInt(14);
        int blocksOfBlack = header.getInt(14 + descriptorBytes);
        int firstBlock = small.length - 16 - 64 * (blocksOfWhite + blocksOfBlack);
        int extra = 4096;
        header.put(blockBitsOfWhite, (byte) 20).putInt(14, blocksOfWhite + extra);
        int lengthsOfBlack = 10 + 2 * descriptorBytes + 2 * 490 * 6 + 2 * (blocksOfWhite + 1);
        try (RandomAccessFile file =
                new RandomAccessFile(folder.resolve("KQvK.rtbw").toFile(), "rw")) {
            file.write(header.array(), 0, lengthsOfBlack);
            file.write(new byte[2 * extra]);
            file.write(small, lengthsOfBlack, firstBlock - lengthsOfBlack);
            long data = file.getFilePointer();
            file.write(small, firstBlock, 64);
            file.seek(data + ((long) (blocksOfWhite + extra) << 20));
            file.write(small, firstBlock + 64 * blocksOfWhite, 64 * blocksOfBlack + 16);
        }
        try (Syzygy tables = Syzygy.open(folder)) {
            Placings.sample("KQvK", 300)
                    .filter(position -> position.sideToMove() == Color.BLACK)
                    .forEach(position -> assertEquals(Endgames.builtIn().wdl(position), tables.wdl(position)));
        }
    }
}
