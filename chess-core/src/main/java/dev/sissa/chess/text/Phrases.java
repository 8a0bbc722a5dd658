package dev.sissa.chess.text;

import java.util.List;
import java.util.Locale;

/** Parts of the sentences that tell a player what happens on the board. */
public final class Phrases {
    private Phrases() {}

    /** A constant such as {@code KNIGHT}, as a word. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** As in "the knight on f6". */
    public static String pieceOn(Enum<?> type, Enum<?> square) {
        return "the " + word(type) + " on " + square;
    }

    /** As in "a rook" or "two pawns". */
    public static String several(int count, Enum<?> type) {
        List<String> numbers = List.of("a", "two", "three", "four");
        String number = count <= numbers.size() ? numbers.get(count - 1) : String.valueOf(count);
        return number + " " + word(type) + (count == 1 ? "" : "s");
    }

    /** As in "a, b and c". */
    public static String listOf(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
