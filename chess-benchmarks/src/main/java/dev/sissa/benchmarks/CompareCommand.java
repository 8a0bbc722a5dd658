package dev.sissa.benchmarks;

import dev.sissa.benchmarks.engine.Engine;
import dev.sissa.benchmarks.yardstick.Chart;
import dev.sissa.benchmarks.yardstick.Lane;
import dev.sissa.benchmarks.yardstick.Ratio;
import dev.sissa.benchmarks.yardstick.Runner;
import dev.sissa.benchmarks.yardstick.Yardstick;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Races the library against an engine. */
@Command(name = "compare", description = "Times perft on six positions, as ratios to a UCI engine in the same run.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class CompareCommand implements Callable<Integer> {
    private static final String THIS_JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @Mixin
    private EngineSettings settings;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Take medians of this many rounds (default: ${DEFAULT-VALUE}).")
    private int rounds = 5;

    @Option(
            names = "--lanes",
            split = ",",
            paramLabel = "LANE",
            description =
                    "Any of peer, leaves, reordered, api, scalar, vector, threads, cached (default: all that can run).")
    private @Nullable Set<Lane> chosenLanes;

    @Option(
            names = "--newer-java",
            paramLabel = "PATH",
            description = "The java program for the vector and peer lanes, which need 21 or later (default: this one).")
    private @Nullable String newerJava;

    @Option(
            names = "--shallower",
            paramLabel = "PLIES",
            description = "Count this much less deep, for a quick and rough look.")
    private int pliesShallower;

    @Option(
            names = "--chart",
            paramLabel = "FILE",
            description = "Draw the one-thread, uncached lanes in this SVG file.")
    private @Nullable Path chart;

    @Option(
            names = "--pgn",
            paramLabel = "FILE",
            description = "Also time the reading and writing of this file, against pgn-extract. It may be repeated.")
    private List<Path> pgnFiles = new ArrayList<>();

    @Option(
            names = "--pgn-extract",
            paramLabel = "PATH",
            description = "The program for --pgn (default: ${DEFAULT-VALUE}).")
    private String pgnExtract = "pgn-extract";

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rounds < 1 || pliesShallower < 0) {
            throw new IllegalArgumentException("--rounds must be at least 1, and --shallower at least 0");
        }
        List<Engine> engines = new ArrayList<>();
        try {
            engines.add(settings.start());
            for (Path file : pgnFiles) {
                spec.commandLine().getOut().print(PgnRace.run(pgnExtract, file, rounds));
            }
            Runner baseline = new Runner(engines.get(0), pliesShallower);
            Map<Lane, Runner> lanes = new EnumMap<>(Lane.class);
            for (Lane lane : lanes()) {
                String java = lane.needsNewerJava() && newerJava != null ? newerJava : THIS_JAVA;
                Engine engine = Engine.start(lane.command(java), settings.timeout());
                engines.add(engine);
                lanes.put(lane, new Runner(engine, pliesShallower + lane.pliesShallower()));
            }
            return race(baseline, lanes);
        } finally {
            engines.forEach(Engine::close);
        }
    }

    private Set<Lane> lanes() {
        if (chosenLanes != null) {
            return chosenLanes;
        }
        Set<Lane> lanes = EnumSet.allOf(Lane.class);
        if (newerJava == null && Runtime.version().feature() < Lane.NEWER_JAVA) {
            spec.commandLine().getErr().println("The vector and peer lanes are left out: they need --newer-java.");
            lanes.removeIf(Lane::needsNewerJava);
        }
        return lanes;
    }

    private int race(Runner baseline, Map<Lane, Runner> lanes) throws IOException {
        List<Runner> runners =
                Stream.concat(Stream.of(baseline), lanes.values().stream()).toList();
        PrintWriter err = spec.commandLine().getErr();
        Runner.race(
                runners, rounds, round -> err.println(round == 0 ? "Warming up" : "Round " + round + " of " + rounds));
        print(runners, baseline);
        if (chart != null) {
            Stream<Runner> drawn = lanes.entrySet().stream()
                    .filter(lane -> lane.getKey().isLikeForLike())
                    .map(Map.Entry::getValue);
            Files.writeString(
                    chart,
                    Chart.toSvg(Stream.concat(Stream.of(baseline), drawn)
                            .map(runner -> ratio(runner, baseline))
                            .toList()));
        }
        List<String> mistakes =
                runners.stream().flatMap(runner -> runner.mistakes().stream()).toList();
        mistakes.forEach(spec.commandLine().getOut()::println);
        return mistakes.isEmpty() ? Main.OK : Main.WRONG_RESULT;
    }

    private void print(List<Runner> runners, Runner baseline) {
        PrintWriter out = spec.commandLine().getOut();
        out.printf("%-46s", "Million leaves/s");
        for (Yardstick yardstick : Yardstick.values()) {
            out.printf("%11s", yardstick.name().toLowerCase(Locale.ROOT));
        }
        out.printf("%9s%9s%n", "mean", "ratio");
        for (Runner runner : runners) {
            out.printf("%-46s", runner.name());
            for (Yardstick yardstick : Yardstick.values()) {
                out.printf(Locale.ROOT, "%11.1f", runner.rate(yardstick) / 1e6);
            }
            out.printf(
                    Locale.ROOT,
                    "%9.1f%9s%n",
                    runner.rate() / 1e6,
                    ratio(runner, baseline).digits());
        }
    }

    private static Ratio ratio(Runner runner, Runner baseline) {
        return new Ratio(runner.name(), runner.rate() / baseline.rate());
    }
}
