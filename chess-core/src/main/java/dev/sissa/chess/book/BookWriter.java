package dev.sissa.chess.book;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds up the weights of a book's moves, and writes them in the format's order. */
final class BookWriter {
    private static final int MAX_WEIGHT = 0xFFFF;

    /** A move in a position, with its weight so far. */
    private static final class WeightedMove {
        final int code;
        long weight;

        WeightedMove(int code) {
            this.code = code;
        }
    }

    private final Map<Long, List<WeightedMove>> byKey = new HashMap<>();

    void add(BookEntry entry) {
        if (!Polyglot.fitsInBook(entry.position())) {
            return;
        }
        int code = StoredEntry.encode(entry.position(), entry.move());
        List<WeightedMove> moves = byKey.computeIfAbsent(Polyglot.key(entry.position()), key -> new ArrayList<>(1));
        findOrAdd(code, moves).weight += entry.weight();
    }

    private static WeightedMove findOrAdd(int code, List<WeightedMove> moves) {
        for (WeightedMove known : moves) {
            if (known.code == code) {
                return known;
            }
        }
        WeightedMove added = new WeightedMove(code);
        moves.add(added);
        return added;
    }

    void writeTo(OutputStream out) throws IOException {
        List<Long> keys = new ArrayList<>(byKey.keySet());
        keys.sort(Long::compareUnsigned);
        for (long key : keys) {
            List<WeightedMove> moves = Objects.requireNonNull(byKey.get(key));
            moves.sort(
                    Comparator.<WeightedMove>comparingLong(move -> -move.weight).thenComparingInt(move -> move.code));
            double scale = Math.min(1, (double) MAX_WEIGHT / moves.get(0).weight);
            for (WeightedMove move : moves) {
                int weight = move.weight == 0 ? 0 : (int) Math.max(1, Math.round(move.weight * scale));
                out.write(new StoredEntry(key, move.code, weight).toBytes());
            }
        }
    }
}
