package dev.sissa.benchmarks.yardstick;

import dev.sissa.benchmarks.engine.Engine;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;

/** One program's timings on the yardstick. */
public final class Runner {
    private final Engine engine;
    private final List<Yardstick> course;
    private final int pliesShallower;
    private final Map<Yardstick, List<Double>> rates = new EnumMap<>(Yardstick.class);
    private final Set<String> mistakes = new TreeSet<>();

    public Runner(Engine engine, List<Yardstick> course, int pliesShallower) {
        this.engine = engine;
        this.course = course;
        this.pliesShallower = pliesShallower;
    }

    /** Runs a round to warm up and then the timed ones. Taking turns on each position spreads noise over all. */
    public static void race(List<Runner> runners, int rounds, IntConsumer roundListener) {
        for (int round = 0; round <= rounds; round++) {
            roundListener.accept(round);
            for (Yardstick yardstick : Yardstick.values()) {
                for (Runner runner : runners) {
                    if (runner.course.contains(yardstick)) {
                        runner.run(yardstick, round > 0);
                    }
                }
            }
        }
    }

    private void run(Yardstick yardstick, boolean timed) {
        int depth = Math.max(1, yardstick.depth() - pliesShallower);
        long expected = yardstick.leaves(depth);
        engine.setPosition(yardstick.position(), List.of());
        long start = System.nanoTime();
        long leaves = engine.divide(depth).leaves();
        long nanos = System.nanoTime() - start;
        if (leaves != expected) {
            mistakes.add(name() + " counted " + leaves + ", not " + expected + ", at depth " + depth + " of "
                    + yardstick.position());
        }
        if (timed) {
            rates.computeIfAbsent(yardstick, key -> new ArrayList<>()).add(1e9 * expected / nanos);
        }
    }

    public String name() {
        return engine.name();
    }

    public List<String> mistakes() {
        return List.copyOf(mistakes);
    }

    /** The median of the rounds, in leaves a second. */
    private double median(Yardstick yardstick) {
        double[] sorted = Objects.requireNonNull(rates.get(yardstick)).stream()
                .mapToDouble(rate -> rate)
                .sorted()
                .toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** The geometric mean over some positions. */
    public double rate(List<Yardstick> yardsticks) {
        return Math.exp(yardsticks.stream()
                .mapToDouble(yardstick -> Math.log(median(yardstick)))
                .average()
                .orElseThrow());
    }
}
