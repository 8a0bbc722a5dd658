package dev.sissa.chess.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import dev.sissa.chess.tablebase.InvalidTableException;
import dev.sissa.chess.tablebase.Syzygy;
import dev.sissa.chess.tablebase.TableFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Probes tables in which some bytes were overwritten. The input is a list of changes: two bytes of address, one of value. */
final class DamagedTables {
    private static final Map<String, byte[]> SOUND = TableFiles.queenEnding();
    private static final List<Position> PROBED = Stream.of(
                    "4k3/8/8/8/8/8/8/Q3K3 w - - 9",
                    "8/8/8/4k3/8/8/8/1Q2K3 b",
                    "7k/8/8/3K4/8/8/6q1/8 w",
                    "k7/8/8/8/3K4/2Q5/8/8 w")
            .map(Position::fromFen)
            .toList();

    private DamagedTables() {}

    static boolean probe(byte[] changes) {
        try {
            Path folder = Files.createTempDirectory("tables");
            try {
                for (String name : SOUND.keySet()) {
                    Files.write(folder.resolve(name), damaged(name, changes));
                }
                return probe(folder);
            } finally {
                Stream.concat(SOUND.keySet().stream().map(folder::resolve), Stream.of(folder))
                        .forEach(path -> path.toFile().delete());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The sign of an address picks the file. */
    private static byte[] damaged(String name, byte[] changes) {
        byte[] bytes = SOUND.get(name).clone();
        for (ByteBuffer in = ByteBuffer.wrap(changes); in.remaining() >= 3; ) {
            short address = in.getShort();
            byte value = in.get();
            if ((address < 0) == name.endsWith("z")) {
                bytes[(address & Short.MAX_VALUE) % bytes.length] = value;
            }
        }
        return bytes;
    }

    private static boolean probe(Path folder) throws IOException {
        try (Syzygy tables = Syzygy.open(folder)) {
            for (Position position : PROBED) {
                assertTrue(tables.wdlWithClock(position).isPresent()
                        && tables.dtz(position).isPresent());
                assertTrue(position.isLegal(tables.bestMove(position).orElseThrow()));
            }
            return true;
        } catch (InvalidTableException refused) {
            return false;
        }
    }
}
