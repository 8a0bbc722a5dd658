package dev.sissa.benchmarks;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.perft.PerftOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** What the {@code perft} command found. */
record PerftReport(
        Position position,
        int depth,
        PerftOptions options,
        Optional<Map<Move, Long>> byMove,
        long leaves,
        double seconds) {

    String toText() {
        List<String> lines = new ArrayList<>();
        byMove.orElse(Map.of()).forEach((move, count) -> lines.add(move + ": " + count));
        lines.add("Leaves: " + leaves);
        lines.add(String.format(Locale.ROOT, "Time:   %.3f s", seconds));
        lines.add(String.format(Locale.ROOT, "Rate:   %.1f million leaves/s", leaves / seconds / 1e6));
        lines.add("Using:  " + (options.threads() == 1 ? "1 thread" : options.threads() + " threads") + ", "
                + (options.cacheMegabytes() == 0 ? "no" : options.cacheMegabytes() + " MB") + " cache");
        return String.join(System.lineSeparator(), lines);
    }

    /** Nothing needs escaping: the FEN and the moves are the library's own spelling, not the user's text. */
    String toJson() {
        StringJoiner json = new StringJoiner(", ", "{", "}").add("\"fen\": \"" + position.toFen() + "\"");
        if (position.variant() != Variant.STANDARD) {
            json.add("\"variant\": \"" + position.variant().lichessKey() + "\"");
        }
        json.add("\"depth\": " + depth)
                .add("\"leaves\": " + leaves)
                .add(String.format(Locale.ROOT, "\"seconds\": %.6f", seconds))
                .add(String.format(Locale.ROOT, "\"leavesPerSecond\": %.0f", leaves / seconds))
                .add("\"threads\": " + options.threads())
                .add("\"cacheMegabytes\": " + options.cacheMegabytes());
        byMove.ifPresent(counts -> json.add(counts.entrySet().stream()
                .map(entry -> "\"" + entry.getKey() + "\": " + entry.getValue())
                .collect(Collectors.joining(", ", "\"divide\": {", "}"))));
        return json.toString();
    }
}
