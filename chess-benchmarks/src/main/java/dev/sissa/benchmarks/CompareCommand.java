package dev.sissa.benchmarks;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Races the library against each rival that is named. */
@Command(
        name = "compare",
        description = "Measures Sissa against an earlier release, a UCI engine or pgn-extract, as ratios in one run.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class CompareCommand implements Callable<Integer> {
    @ArgGroup(exclusive = false, heading = "%nCalls, against an earlier release:%n")
    private @Nullable ReleaseSettings release;

    @ArgGroup(exclusive = false, heading = "%nPerft, against an engine:%n")
    private @Nullable EngineRace engineRace;

    @Option(
            names = "--pgn",
            paramLabel = "FILE",
            description = "The games for --release. Without that option, time the reading and writing of this file"
                    + " against pgn-extract. It may be repeated.")
    private List<Path> pgnFiles = new ArrayList<>();

    @Option(
            names = "--pgn-extract",
            paramLabel = "PATH",
            description = "The program for --pgn (default: ${DEFAULT-VALUE}).")
    private String pgnExtract = "pgn-extract";

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Time this many rounds after warming up (default: ${DEFAULT-VALUE}).")
    private int rounds = 5;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (release == null && engineRace == null && pgnFiles.isEmpty()) {
            throw new IllegalArgumentException("Name something to compare with: --release, --engine or --pgn");
        }
        if (rounds < 1) {
            throw new IllegalArgumentException("--rounds must be at least 1, not " + rounds);
        }
        PrintWriter out = spec.commandLine().getOut();
        boolean right = true;
        if (release != null) {
            right = release.race(pgnFiles, rounds, out);
        } else {
            for (Path file : pgnFiles) {
                out.print(PgnRace.run(pgnExtract, file, rounds));
                out.flush();
            }
        }
        if (engineRace != null) {
            right &= engineRace.run(rounds, out, spec.commandLine().getErr());
        }
        return right ? Main.OK : Main.WRONG_RESULT;
    }
}
