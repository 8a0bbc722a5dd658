package dev.sissa.chess.tablebase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A download that is not finished leaves a file of the full size, with zeros in place of what is missing. */
class PartialDownloadTest {
    private static final Map<String, byte[]> FILES = TableFiles.queenEnding();
    private static final List<Position> POSITIONS = Placings.sample("KQvK", 300).toList();

    @TempDir
    private Path soundFolder;

    @TempDir
    private Path downloads;

    /** One file of a folder of sound tables, and the answers that it gives while it is whole. */
    static final class Download {
        private final String name;
        private final byte[] sound;
        private final List<Position> positions;
        private final Path soundFolder;
        private final List<Object> answers;

        Download(String name, byte[] sound, List<Position> positions, Path soundFolder) throws IOException {
            this.name = name;
            this.sound = sound;
            this.positions = positions;
            this.soundFolder = soundFolder;
            try (Syzygy tables = Syzygy.open(soundFolder)) {
                answers = positions.stream()
                        .map(position -> answer(tables, position))
                        .toList();
            }
        }

        private Object answer(Syzygy tables, Position position) {
            return name.endsWith("w")
                    ? tables.wdl(position).orElseThrow()
                    : tables.dtz(position).orElseThrow();
        }

        /** Checks that every answer is right or refused, and counts the refusals. */
        int refusalsWithZeros(int from, int length, Path downloads) throws IOException {
            byte[] bytes = sound.clone();
            Arrays.fill(bytes, from, Math.min(bytes.length, from + length), (byte) 0);
            Path folder = Files.createTempDirectory(downloads, "zeros");
            Files.write(folder.resolve(name), bytes);
            int refusals = 0;
            try (Syzygy tables = Syzygy.open(folder, soundFolder)) {
                for (int i = 0; i < positions.size() && refusals < 10; i++) {
                    try {
                        assertEquals(answers.get(i), answer(tables, positions.get(i)), length + " zeros at " + from);
                    } catch (InvalidTableException refusal) {
                        assertTrue(refusal.getMessage().contains(name), refusal::getMessage);
                        refusals++;
                    }
                }
            }
            return refusals;
        }
    }

    @BeforeEach
    void writeTheSoundFiles() throws IOException {
        for (Map.Entry<String, byte[]> file : FILES.entrySet()) {
            Files.write(soundFolder.resolve(file.getKey()), file.getValue());
        }
    }

    private Download download(String name) throws IOException {
        return new Download(name, FILES.get(name), POSITIONS, soundFolder);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 17, 80, 3000})
    void aFileThatEndsInZerosIsRefused(int zeros) throws IOException {
        for (String name : FILES.keySet()) {
            assertTrue(download(name).refusalsWithZeros(FILES.get(name).length - zeros, zeros, downloads) > 0);
        }
    }

    @Test
    void zerosAnywhereInTheHeaderAreRefused() throws IOException {
        Download download = download("KQvK.rtbw");
        for (int from = 0; from < 270; from += 3) {
            assertTrue(download.refusalsWithZeros(from, 16, downloads) > 0, "zeros at " + from);
        }
    }

    @ParameterizedTest
    @CsvSource({"KQvK.rtbw, 16", "KQvK.rtbw, 4096", "KQvK.rtbz, 100", "KQvK.rtbz, 1024"})
    void zerosInTheMiddleGiveNoWrongAnswer(String name, int length) throws IOException {
        Download download = download(name);
        Random random = new Random(1);
        int refusals = 0;
        for (int trial = 0; trial < 20; trial++) {
            refusals += download.refusalsWithZeros(random.nextInt(FILES.get(name).length), length, downloads);
        }
        assertTrue(refusals > 0);
    }

    @Test
    void aSoundFileMayHoldLongRunsOfZeros() throws IOException {
        String bytes = new String(FILES.get("KQvK.rtbw"), StandardCharsets.ISO_8859_1);
        assertTrue(bytes.contains("\0".repeat(128)));
        assertEquals(0, download("KQvK.rtbw").refusalsWithZeros(0, 0, downloads));
    }
}
