package dev.sissa.benchmarks;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.tablebase.Endgames;
import dev.sissa.chess.tablebase.Syzygy;
import dev.sissa.chess.tablebase.Tablebase;
import dev.sissa.chess.tablebase.Wdl;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Asks the tables about one position. */
@Command(name = "probe", description = "Prints the result of an ending, its distance, and the best line.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ProbeCommand implements Callable<Integer> {
    /** Longer than any known mate with seven men. Only damaged tables could go on for ever. */
    private static final int LONGEST_LINE = 2000;

    @Parameters(paramLabel = "FEN", arity = "1..*", description = "The position.")
    private List<String> fields;

    @Option(
            names = "--syzygy",
            paramLabel = "FOLDER",
            description = "A folder of Syzygy tables; may be repeated (default: the built-in endgames).")
    private List<Path> folders = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Position position = Position.fromFen(String.join(" ", fields));
        if (!position.castlingRooks().isEmpty()) {
            throw new IllegalArgumentException("No table has positions with castling rights");
        }
        if (folders.isEmpty()) {
            probeBuiltIn(position);
        } else {
            try (Syzygy tables = Syzygy.open(folders.toArray(Path[]::new))) {
                probe(position, tables);
            }
        }
        return Main.OK;
    }

    private void probeBuiltIn(Position position) {
        Endgames tables = Endgames.builtIn();
        Wdl result = tables.wdl(position)
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "The built-in endgames have three men, or four without pawns. Name tables with --syzygy FOLDER"));
        print(
                position,
                tables,
                result,
                List.of(new Fact("pliesToMate", "Plies to mate", boxed(tables.pliesToMate(position)))));
    }

    private void probe(Position position, Syzygy tables) {
        Wdl result = tables.wdl(position).orElseThrow(() -> {
            List<String> missing = tables.missingFiles(position);
            return new IllegalArgumentException(
                    missing.isEmpty() ? "Syzygy tables have at most seven men" : listOfMissing(missing));
        });
        print(
                position,
                tables,
                result,
                List.of(
                        new Fact("resultWithClock", "With the clock", tables.wdlWithClock(position)),
                        new Fact("dtz", "DTZ", boxed(tables.dtz(position)))));
        List<String> missing = tables.missingFiles(position);
        if (!missing.isEmpty()) {
            spec.commandLine().getErr().println("The answer may be incomplete. " + listOfMissing(missing));
        }
    }

    private static String listOfMissing(List<String> files) {
        return "Missing: " + String.join(" ", files.subList(0, Math.min(files.size(), 8)))
                + (files.size() > 8 ? " ..." : "");
    }

    private record Fact(String key, String label, Optional<?> value) {
        String toJson() {
            return "\"" + key + "\":"
                    + value.map(known -> known instanceof Integer ? known.toString() : "\"" + known + "\"")
                            .orElse("null");
        }
    }

    private static Optional<Integer> boxed(OptionalInt number) {
        return number.stream().boxed().findAny();
    }

    private void print(Position position, Tablebase tables, Wdl result, List<Fact> distances) {
        List<Move> line = bestLine(position, tables, result == Wdl.DRAW ? 1 : LONGEST_LINE);
        List<Fact> facts = new ArrayList<>(List.of(
                new Fact("fen", "FEN", Optional.of(position)),
                new Fact("sideToMove", "To move", Optional.of(position.sideToMove())),
                new Fact("result", "Result", Optional.of(result))));
        facts.addAll(distances);
        facts.add(new Fact(
                "san", "Best line", Optional.of(San.formatLine(position, line)).filter(text -> !text.isEmpty())));
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            String moves = line.stream().map(move -> "\"" + move + "\"").collect(Collectors.joining(","));
            out.println(facts.stream()
                    .map(Fact::toJson)
                    .collect(Collectors.joining(",", "{", ",\"line\":[" + moves + "]}")));
        } else {
            facts.forEach(fact -> fact.value.ifPresent(value -> out.printf("%-16s%s%n", fact.label + ":", value)));
        }
    }

    private static List<Move> bestLine(Position start, Tablebase tables, int mostPlies) {
        List<Move> line = new ArrayList<>();
        Position position = start;
        for (Optional<Move> move = tables.bestMove(start);
                move.isPresent() && line.size() < mostPlies;
                move = tables.bestMove(position)) {
            line.add(move.get());
            position = position.apply(move.get());
        }
        return line;
    }
}
