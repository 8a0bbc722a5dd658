package example.player;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.util.Arrays;

/** A transposition table: what earlier searches found out about a position. A newer entry replaces an older one. */
final class Table {
    /** The position's true score lies between the two bounds, as far as a search of this depth can tell. */
    record Entry(long hash, int depth, int atLeast, int atMost, Move best) {}

    private final Entry[] entries = new Entry[1 << 18];

    /** The entry for a position, or null. */
    Entry find(Position position) {
        long hash = position.hash64();
        Entry entry = entries[slot(hash)];
        return entry != null && entry.hash() == hash ? entry : null;
    }

    void store(Entry entry) {
        entries[slot(entry.hash())] = entry;
    }

    void clear() {
        Arrays.fill(entries, null);
    }

    private int slot(long hash) {
        return (int) hash & (entries.length - 1);
    }
}
