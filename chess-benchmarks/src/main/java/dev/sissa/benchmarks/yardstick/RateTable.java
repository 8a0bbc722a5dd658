package dev.sissa.benchmarks.yardstick;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** A table with a row for each runner, a column for each position, and the geometric mean in the last column. */
public final class RateTable {
    private static final String LABEL = "%-56s";
    private static final String CELL = "%11s";

    private final PrintWriter out;
    private final List<Yardstick> columns;

    /** Prints the heading. */
    public RateTable(PrintWriter out, String title, List<Yardstick> columns) {
        this.out = out;
        this.columns = columns;
        out.println();
        out.printf(LABEL, title);
        columns.forEach(column -> out.printf(CELL, column.name().toLowerCase(Locale.ROOT)));
        out.printf(CELL + "%n", "mean");
    }

    /** Prints a runner's rates as multiples of a unit, which may depend on the positions. */
    public void addRow(Runner runner, ToDoubleFunction<List<Yardstick>> unit) {
        out.printf(LABEL, runner.name());
        columns.forEach(column -> addCell(runner, List.of(column), unit));
        addCell(runner, columns, unit);
        out.println();
    }

    private void addCell(Runner runner, List<Yardstick> positions, ToDoubleFunction<List<Yardstick>> unit) {
        out.printf(CELL, new Ratio(runner.name(), runner.rate(positions) / unit.applyAsDouble(positions)).digits());
    }
}
