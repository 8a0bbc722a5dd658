package dev.sissa.benchmarks;

import dev.sissa.benchmarks.yardstick.Ratio;
import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.tablebase.Syzygy;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Times warm WDL probes of the same random positions, by turns with Sissa and with the C prober. */
@Command(name = "probe-race", description = "Times Syzygy probes against Fathom.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ProbeRaceCommand implements Callable<Integer> {
    private static final int POSITIONS = 20_000;
    private static final int ROUNDS = 31;
    private static final int NUMBERS_A_POSITION = 9;

    @Option(names = "--syzygy", paramLabel = "FOLDER", required = true, description = "The folder of tables.")
    private Path folder;

    @Option(
            names = "--fathom",
            paramLabel = "PATH",
            required = true,
            description = "The program built from fathom-race.c.")
    private String fathom;

    @Parameters(paramLabel = "ENDING", arity = "1..*", description = "Endings such as KRBvKR.")
    private List<String> endings;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Path file = Files.createTempFile("positions", ".bin");
        try (Syzygy tables = Syzygy.open(folder)) {
            for (String ending : endings) {
                List<Position> positions = randomPositions(ending);
                Files.write(file, forFathom(positions));
                System.gc(); // lays the positions side by side, as they are for the C prober
                if (!race(ending, tables, positions, file)) {
                    spec.commandLine().getErr().println("The two probers disagree on " + ending);
                    return Main.WRONG_RESULT;
                }
            }
            return Main.OK;
        } finally {
            Files.delete(file);
        }
    }

    private boolean race(String ending, Syzygy tables, List<Position> positions, Path file) throws IOException {
        long[] ours = new long[ROUNDS];
        long[] theirs = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            probe(tables, positions);
            long start = System.nanoTime();
            long sum = probe(tables, positions);
            ours[round] = System.nanoTime() - start;
            Process process = new ProcessBuilder(fathom, folder.toString(), file.toString()).start();
            String[] printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .strip()
                    .split(" ", -1);
            if (printed.length != 2 || Long.parseLong(printed[1]) != sum) {
                return false;
            }
            theirs[round] = Long.parseLong(printed[0]);
        }
        double sissa = Timings.median(ours) / POSITIONS;
        double c = Timings.median(theirs) / POSITIONS;
        spec.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "%s: Sissa %.1f ns, Fathom %.1f ns, %s times as fast%n",
                        ending,
                        sissa,
                        c,
                        new Ratio(ending, c / sissa).digits());
        return true;
    }

    private static long probe(Syzygy tables, List<Position> positions) {
        long sum = 0;
        for (Position position : positions) {
            sum += tables.wdl(position)
                    .orElseThrow(() -> new IllegalArgumentException("A table is missing for " + position))
                    .ordinal();
        }
        return sum;
    }

    private static List<Position> randomPositions(String ending) {
        if (!ending.matches("K[QRBNP]{0,5}vK[QRBNP]{0,5}")) {
            throw new IllegalArgumentException("An ending is named as KRBvKR is");
        }
        Random random = new Random(1);
        List<Position> positions = new ArrayList<>();
        while (positions.size() < POSITIONS) {
            Setup setup = Setup.empty().withSideToMove(random.nextBoolean() ? Color.WHITE : Color.BLACK);
            for (int i = 0; i < ending.length(); i++) {
                int type = "PNBRQK".indexOf(ending.charAt(i));
                Color color = i < ending.indexOf('v') ? Color.WHITE : Color.BLACK;
                setup = type < 0
                        ? setup
                        : setup.withPiece(
                                Square.ofIndex(random.nextInt(64)), Piece.of(color, PieceType.values()[type]));
            }
            if (setup.problems().isEmpty() && Position.of(setup).occupied().size() == ending.length() - 1) {
                positions.add(Position.of(setup));
            }
        }
        return positions;
    }

    private static byte[] forFathom(List<Position> positions) {
        ByteBuffer bytes = ByteBuffer.allocate(positions.size() * NUMBERS_A_POSITION * Long.BYTES)
                .order(ByteOrder.nativeOrder());
        for (Position position : positions) {
            bytes.putLong(position.pieces(Color.WHITE).bits())
                    .putLong(position.pieces(Color.BLACK).bits());
            for (int type = PieceType.KING.ordinal(); type >= 0; type--) {
                bytes.putLong(position.pieces(PieceType.values()[type]).bits());
            }
            bytes.putLong(position.sideToMove() == Color.WHITE ? 1 : 0);
        }
        return bytes.array();
    }
}
