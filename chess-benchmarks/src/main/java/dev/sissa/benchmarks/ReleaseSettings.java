package dev.sissa.benchmarks;

import dev.sissa.benchmarks.jmh.RealGames;
import dev.sissa.benchmarks.release.Corpus;
import dev.sissa.benchmarks.release.ReleaseRace;
import dev.sissa.benchmarks.release.Row;
import dev.sissa.benchmarks.release.Rows;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of a race against an earlier release. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ReleaseSettings {
    @Option(
            names = "--release",
            required = true,
            paramLabel = "JAR",
            description = "Time calls against the chess-core jar of an earlier release.")
    private Path release;

    @Option(
            names = "--rows",
            split = ",",
            paramLabel = "ROW",
            defaultValue = "everyday",
            completionCandidates = Rows.class,
            description = "Groups or single rows, from ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    private List<String> names;

    @Option(
            names = "--positions",
            paramLabel = "N",
            defaultValue = "50000",
            description = "Take games from the file until they have this many positions (default: ${DEFAULT-VALUE}).")
    private int positions;

    @Option(
            names = "--turn",
            paramLabel = "MILLISECONDS",
            defaultValue = "150",
            description = "How long each side repeats a row in a round (default: ${DEFAULT-VALUE}).")
    private int turnMillis;

    /** Prints a table for each file, and returns whether both releases had the same results. */
    boolean race(List<Path> pgnFiles, int rounds, PrintWriter out) throws IOException {
        if (positions < 1 || turnMillis < 1) {
            throw new IllegalArgumentException("--positions and --turn must be at least 1");
        }
        List<Row> rows = names.stream()
                .flatMap(name -> Rows.named(name).stream())
                .distinct()
                .toList();
        ReleaseRace race = new ReleaseRace(release, rows, rounds, Duration.ofMillis(turnMillis));
        if (pgnFiles.isEmpty()) {
            return raceOnFamousGames(race, out);
        }
        boolean agree = true;
        for (Path file : pgnFiles) {
            agree &= race.run(Corpus.read(file, positions), out);
        }
        return agree;
    }

    private boolean raceOnFamousGames(ReleaseRace race, PrintWriter out) throws IOException {
        Path file = Files.createTempFile("famous-games", ".pgn");
        try {
            boolean agree = race.run(Corpus.read(Files.writeString(file, RealGames.famous()), positions), out);
            out.println("The processor learns the branches of so few games. For true times, name more with --pgn.");
            return agree;
        } finally {
            Files.delete(file);
        }
    }
}
