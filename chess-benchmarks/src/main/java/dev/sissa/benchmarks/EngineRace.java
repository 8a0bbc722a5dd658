package dev.sissa.benchmarks;

import dev.sissa.benchmarks.engine.Engine;
import dev.sissa.benchmarks.yardstick.Chart;
import dev.sissa.benchmarks.yardstick.Jvm;
import dev.sissa.benchmarks.yardstick.Lane;
import dev.sissa.benchmarks.yardstick.RateTable;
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
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Times perft on the yardstick's positions, as ratios to a UCI engine. */
final class EngineRace extends EngineSettings {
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
            names = "--shallower",
            paramLabel = "PLIES",
            description = "Count this much less deep, for a quick and rough look.")
    private int pliesShallower;

    @Option(
            names = "--chart",
            paramLabel = "FILE",
            description = "Draw the one-thread, uncached lanes in this SVG file.")
    private @Nullable Path chart;

    private final List<Engine> engines = new ArrayList<>();

    /** Prints the tables, and returns whether every count was right. */
    boolean run(int rounds, PrintWriter out, PrintWriter progress) throws IOException {
        if (pliesShallower < 0) {
            throw new IllegalArgumentException("--shallower must be at least 0, not " + pliesShallower);
        }
        try {
            Runner baseline = runner(start(), Yardstick.STANDARD, pliesShallower);
            Map<Lane, Runner> lanes = new EnumMap<>(Lane.class);
            for (Lane lane : lanes(progress)) {
                lanes.put(lane, runner(lane));
            }
            List<Runner> runners =
                    Stream.concat(Stream.of(baseline), lanes.values().stream()).toList();
            Runner.race(
                    runners,
                    rounds,
                    round -> progress.println(round == 0 ? "Warming up" : "Round " + round + " of " + rounds));
            print(baseline, lanes, out);
            if (chart != null) {
                Files.writeString(chart, draw(baseline, lanes));
            }
            List<String> mistakes = runners.stream()
                    .flatMap(runner -> runner.mistakes().stream())
                    .toList();
            mistakes.forEach(out::println);
            return mistakes.isEmpty();
        } finally {
            engines.forEach(Engine::close);
        }
    }

    private Set<Lane> lanes(PrintWriter progress) {
        if (chosenLanes != null) {
            return chosenLanes;
        }
        Set<Lane> lanes = EnumSet.allOf(Lane.class);
        if (newerJava == null && Runtime.version().feature() < Lane.NEWER_JAVA) {
            progress.println("The peer lane is left out: it needs --newer-java.");
            lanes.removeIf(Lane::needsNewerJava);
        }
        return lanes;
    }

    private Runner runner(Lane lane) {
        Jvm jvm = lane.needsNewerJava() && newerJava != null ? Jvm.CURRENT.withJava(newerJava) : Jvm.CURRENT;
        return runner(
                Engine.start(lane.command(jvm), timeout()), lane.course(), pliesShallower + lane.pliesShallower());
    }

    private Runner runner(Engine engine, List<Yardstick> course, int shallower) {
        engines.add(engine);
        return new Runner(engine, course, shallower);
    }

    private static void print(Runner baseline, Map<Lane, Runner> lanes, PrintWriter out) {
        RateTable rates = new RateTable(out, "Million leaves/s", Yardstick.STANDARD);
        rates.addRow(baseline, positions -> 1e6);
        lanes.values().forEach(runner -> rates.addRow(runner, positions -> 1e6));
        RateTable ratios = new RateTable(out, "Times " + baseline.name(), Yardstick.STANDARD);
        lanes.values().forEach(runner -> ratios.addRow(runner, baseline::rate));
        Runner variants = lanes.get(Lane.VARIANTS);
        if (variants != null) {
            new RateTable(out, "Times the standard mean of " + baseline.name(), Yardstick.VARIANTS)
                    .addRow(variants, positions -> baseline.rate(Yardstick.STANDARD));
        }
    }

    private static String draw(Runner baseline, Map<Lane, Runner> lanes) {
        Stream<Runner> drawn = lanes.entrySet().stream()
                .filter(lane -> lane.getKey().isCharted())
                .map(Map.Entry::getValue);
        return Chart.toSvg(Stream.concat(Stream.of(baseline), drawn)
                .map(runner ->
                        new Ratio(runner.name(), runner.rate(Yardstick.STANDARD) / baseline.rate(Yardstick.STANDARD)))
                .toList());
    }
}
