package dev.sissa.benchmarks;

import dev.sissa.benchmarks.engine.Engine;
import dev.sissa.benchmarks.yardstick.Chart;
import dev.sissa.benchmarks.yardstick.Lane;
import dev.sissa.benchmarks.yardstick.RateTable;
import dev.sissa.benchmarks.yardstick.Ratio;
import dev.sissa.benchmarks.yardstick.Runner;
import dev.sissa.benchmarks.yardstick.Yardstick;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    private static final String THIS_CLASS_PATH = System.getProperty("java.class.path");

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
            description = "Any of peer, leaves, reordered, api, variants, count, threads, cached"
                    + " (default: all that can run).")
    private @Nullable Set<Lane> chosenLanes;

    @Option(
            names = "--newer-java",
            paramLabel = "PATH",
            description = "The java program for the peer lane, which needs 21 or later (default: this one).")
    private @Nullable String newerJava;

    @Option(
            names = "--release",
            paramLabel = "JAR",
            description = "Also race the chess-core jar of an earlier release, and print the ratios to it.")
    private @Nullable Path release;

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

    private final List<Engine> engines = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rounds < 1 || pliesShallower < 0) {
            throw new IllegalArgumentException("--rounds must be at least 1, and --shallower at least 0");
        }
        if (release != null && !Files.isRegularFile(release)) {
            throw new NoSuchFileException(release.toString());
        }
        try {
            engines.add(settings.start());
            for (Path file : pgnFiles) {
                spec.commandLine().getOut().print(PgnRace.run(pgnExtract, file, rounds));
            }
            Runner baseline = new Runner(engines.get(0), engines.get(0).name(), Yardstick.STANDARD, pliesShallower);
            Map<Lane, Runner> lanes = new EnumMap<>(Lane.class);
            Map<Lane, Runner> released = new EnumMap<>(Lane.class);
            for (Lane lane : lanes()) {
                lanes.put(lane, start(lane, THIS_CLASS_PATH, ""));
                if (release != null && lane.suitsEarlierRelease()) {
                    released.put(lane, start(lane, release + File.pathSeparator + THIS_CLASS_PATH, " (earlier)"));
                }
            }
            return race(baseline, lanes, released);
        } finally {
            engines.forEach(Engine::close);
        }
    }

    private Runner start(Lane lane, String classPath, String remark) {
        String java = lane.needsNewerJava() && newerJava != null ? newerJava : THIS_JAVA;
        Engine engine = Engine.start(lane.command(java, classPath), settings.timeout());
        engines.add(engine);
        return new Runner(engine, engine.name() + remark, lane.course(), pliesShallower + lane.pliesShallower());
    }

    private Set<Lane> lanes() {
        if (chosenLanes != null) {
            return chosenLanes;
        }
        Set<Lane> lanes = EnumSet.allOf(Lane.class);
        if (newerJava == null && Runtime.version().feature() < Lane.NEWER_JAVA) {
            spec.commandLine().getErr().println("The peer lane is left out: it needs --newer-java.");
            lanes.removeIf(Lane::needsNewerJava);
        }
        return lanes;
    }

    private int race(Runner baseline, Map<Lane, Runner> lanes, Map<Lane, Runner> released) throws IOException {
        List<Runner> runners = new ArrayList<>(List.of(baseline));
        lanes.forEach((lane, runner) -> {
            runners.add(runner);
            Optional.ofNullable(released.get(lane)).ifPresent(runners::add);
        });
        PrintWriter err = spec.commandLine().getErr();
        Runner.race(
                runners, rounds, round -> err.println(round == 0 ? "Warming up" : "Round " + round + " of " + rounds));
        print(runners, baseline);
        printRatiosToRelease(lanes, released);
        printVariants(lanes, baseline);
        if (chart != null) {
            Stream<Runner> drawn = lanes.entrySet().stream()
                    .filter(lane -> lane.getKey().isCharted())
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
        RateTable rates = table("Million leaves/s", Yardstick.STANDARD);
        runners.forEach(runner -> rates.addRow(runner, positions -> 1e6));
        RateTable ratios = table("Times " + baseline.name(), Yardstick.STANDARD);
        runners.stream().skip(1).forEach(runner -> ratios.addRow(runner, baseline::rate));
    }

    private void printRatiosToRelease(Map<Lane, Runner> lanes, Map<Lane, Runner> released) {
        if (released.isEmpty()) {
            return;
        }
        RateTable ratios = table("Times the earlier release", Yardstick.STANDARD);
        lanes.forEach((lane, runner) -> {
            // The variants lane does the API lane's work, and shows what that loses once variants have run.
            Runner earlier = released.get(lane == Lane.VARIANTS ? Lane.API : lane);
            if (earlier != null) {
                ratios.addRow(runner, earlier::rate);
            }
        });
    }

    private void printVariants(Map<Lane, Runner> lanes, Runner baseline) {
        Runner variants = lanes.get(Lane.VARIANTS);
        if (variants != null) {
            table("Times the standard mean of " + baseline.name(), Yardstick.VARIANTS)
                    .addRow(variants, positions -> baseline.rate(Yardstick.STANDARD));
        }
    }

    private RateTable table(String title, List<Yardstick> columns) {
        PrintWriter out = spec.commandLine().getOut();
        out.println();
        return new RateTable(out, title, columns);
    }

    private static Ratio ratio(Runner runner, Runner baseline) {
        return new Ratio(runner.name(), runner.rate(Yardstick.STANDARD) / baseline.rate(Yardstick.STANDARD));
    }
}
