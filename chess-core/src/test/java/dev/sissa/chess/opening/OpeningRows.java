package dev.sissa.chess.opening;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Makes the library's {@code openings.tsv} from the files of lichess-org/chess-openings. Its arguments are their folder and the file. */
final class OpeningRows {
    private OpeningRows() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[1]), format(read(Path.of(args[0]))));
    }

    static List<Opening> read(Path folder) throws IOException {
        List<Opening> openings = new ArrayList<>();
        for (String volume : List.of("a", "b", "c", "d", "e")) {
            Files.readAllLines(folder.resolve(volume + ".tsv")).stream()
                    .skip(1)
                    .map(row -> row.split("\t", -1))
                    .forEach(row ->
                            openings.add(new Opening(row[0], row[1], San.parseLine(Position.initial(), row[2]))));
        }
        return openings;
    }

    private static String format(List<Opening> openings) {
        StringBuilder rows = new StringBuilder();
        List<Move> above = List.of();
        for (Opening opening : openings.stream()
                .sorted(Comparator.comparing(each -> joined(each.moves())))
                .toList()) {
            List<Move> line = opening.moves();
            int shared = 0;
            while (shared < above.size() && above.get(shared).equals(line.get(shared))) {
                shared++;
            }
            rows.append(String.join(
                            "\t",
                            opening.eco(),
                            opening.name(),
                            String.valueOf(shared),
                            joined(line.subList(shared, line.size()))))
                    .append('\n');
            above = line;
        }
        return rows.toString();
    }

    private static String joined(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining("\t"));
    }
}
