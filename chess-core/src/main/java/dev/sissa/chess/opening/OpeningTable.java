package dev.sissa.chess.opening;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.RepetitionKey;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Loads the openings. A row of the file is the code, the name, how many plies of the row above begin its line, and the
 * rest of the line in UCI. The rows are sorted by their lines, so each move is played once.
 */
final class OpeningTable {
    static final Map<RepetitionKey, Opening> BY_POSITION = new Loader().load();

    private OpeningTable() {}

    /** A class of its own, because compiled code runs slowly in one that is still being initialised. */
    private static final class Loader {
        private final Map<RepetitionKey, Opening> openings = new HashMap<>();
        private final List<Move> line = new ArrayList<>();
        private final List<Position> positions = new ArrayList<>(List.of(Position.initial()));

        Map<RepetitionKey, Opening> load() {
            InputStream file = Objects.requireNonNull(
                    Opening.class.getResourceAsStream("openings.tsv"), "the jar has lost its openings.tsv");
            try (BufferedReader rows = new BufferedReader(new InputStreamReader(file, StandardCharsets.UTF_8))) {
                for (String row = rows.readLine(); row != null; row = rows.readLine()) {
                    add(row.split("\t", -1));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return openings;
        }

        private void add(String[] fields) {
            int shared = Integer.parseInt(fields[2]);
            line.subList(shared, line.size()).clear();
            positions.subList(shared + 1, positions.size()).clear();
            for (int field = 3; field < fields.length; field++) {
                Move move = Move.parse(fields[field]);
                positions.add(positions.get(line.size()).apply(move));
                line.add(move);
            }
            openings.put(positions.get(line.size()).repetitionKey(), new Opening(fields[0], fields[1], line));
        }
    }
}
