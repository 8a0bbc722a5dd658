package dev.sissa.benchmarks.release;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Every row, in groups. As an iterable it gives the names that can be chosen. */
public final class Rows implements Iterable<String> {
    private record Group(String name, List<Row> rows) {}

    private static final List<Group> GROUPS = List.of(
            new Group("everyday", EverydayRows.ALL),
            new Group("packed", PackedRows.ALL),
            new Group("pgn", PgnRows.ALL),
            new Group("perft", PerftRows.COUNTS),
            new Group("variants", PerftRows.VARIANTS));

    /** Returns the row with a name, or the rows of the group with that name. Case does not matter. */
    public static List<Row> named(String name) {
        List<Row> rows = GROUPS.stream()
                .flatMap(group -> group.rows().stream()
                        .filter(row -> name.equalsIgnoreCase(group.name()) || name.equalsIgnoreCase(row.name())))
                .toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException(
                    "There is no row \"" + name + "\". Choose from " + String.join(", ", new Rows()));
        }
        return rows;
    }

    @Override
    public Iterator<String> iterator() {
        return Stream.concat(
                        GROUPS.stream().map(Group::name),
                        GROUPS.stream().flatMap(group -> group.rows().stream()).map(Row::name))
                .iterator();
    }
}
