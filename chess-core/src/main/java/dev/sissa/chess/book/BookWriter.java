package dev.sissa.chess.book;

import dev.sissa.chess.Position;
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
    private static final int HEAVIEST = 0xFFFF;

    /** A move in a position, with its weight so far. */
    private static final class Tally {
        final int code;
        long weight;

        Tally(int code) {
            this.code = code;
        }
    }

    private final Map<Long, List<Tally>> byKey = new HashMap<>();

    void add(Position position, BookMove entry) {
        if (!Polyglot.fitsInBook(position)) {
            return;
        }
        int code = StoredEntry.encode(position, entry.move());
        List<Tally> moves = byKey.computeIfAbsent(Polyglot.key(position), key -> new ArrayList<>(1));
        tallyOf(code, moves).weight += entry.weight();
    }

    private static Tally tallyOf(int code, List<Tally> moves) {
        for (Tally known : moves) {
            if (known.code == code) {
                return known;
            }
        }
        Tally added = new Tally(code);
        moves.add(added);
        return added;
    }

    void writeTo(OutputStream out) throws IOException {
        List<Long> keys = new ArrayList<>(byKey.keySet());
        keys.sort(Long::compareUnsigned);
        for (long key : keys) {
            List<Tally> moves = Objects.requireNonNull(byKey.get(key));
            moves.sort(Comparator.<Tally>comparingLong(move -> -move.weight).thenComparingInt(move -> move.code));
            double scale = Math.min(1, (double) HEAVIEST / moves.get(0).weight);
            for (Tally move : moves) {
                int weight = move.weight == 0 ? 0 : (int) Math.max(1, Math.round(move.weight * scale));
                out.write(new StoredEntry(key, move.code, weight).toBytes());
            }
        }
    }
}
