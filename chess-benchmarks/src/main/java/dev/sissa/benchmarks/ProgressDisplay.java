package dev.sissa.benchmarks;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only once a task has proved long. */
final class ProgressDisplay implements DoubleConsumer, AutoCloseable {
    private static final int STEPS = 1000;
    private static final int WIDTH = 78;

    private final String task;
    private final PrintWriter out;
    private final Duration quietTime;
    private final long start = System.nanoTime();
    private @Nullable ProgressBar bar;

    ProgressDisplay(String task, PrintWriter out, Duration quietTime) {
        this.task = task;
        this.out = out;
        this.quietTime = quietTime;
    }

    @Override
    public void accept(double share) {
        long steps = (long) (share * STEPS);
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        if (bar != null) {
            bar.stepTo(steps);
        } else if (share < 1 && elapsed.compareTo(quietTime) >= 0) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(STEPS)
                    .startsFrom(steps, elapsed)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setConsumer(new DelegatingProgressBarConsumer(
                            line -> out.append('\r').append(line).flush(), WIDTH))
                    .build();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            out.println();
        }
    }
}
