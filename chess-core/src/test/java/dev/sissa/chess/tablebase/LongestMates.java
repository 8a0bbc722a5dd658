package dev.sissa.chess.tablebase;

import java.util.Locale;
import java.util.stream.IntStream;

/** Looks through a whole solution, which is far quicker than asking about each position. */
final class LongestMates {
    private LongestMates() {}

    /** The longest win of an ending's first side when it is to move. */
    static int plies(String name) {
        MaterialKey ending = MaterialKey.parse(name.toUpperCase(Locale.ROOT)).orElseThrow();
        byte[] ranks = new Solver(new Placements(ending), new Solutions()).solve()[Placements.WHITE];
        return IntStream.range(0, ranks.length)
                .map(i -> ranks[i] - 1)
                .filter(plies -> plies % 2 == 1)
                .max()
                .orElseThrow();
    }
}
