package dev.sissa.chess.opening;

import dev.sissa.chess.text.Blanks;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds openings by their code or name. Its index is built only for a program that searches. */
final class OpeningSearch {
    private static final Pattern ACCENTS_AND_APOSTROPHES = Pattern.compile("[\\p{M}'’`´]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** An umlaut may be typed as the vowel and an e, or as the vowel alone. */
    private static final Pattern SPELT_OUT_UMLAUT = Pattern.compile("(?<=[aou])e");

    private record Entry(Opening opening, String words) {}

    /** The shortest lines first. */
    private static final List<Entry> ENTRIES = OpeningTable.BY_POSITION.values().stream()
            .sorted(Comparator.<Opening>comparingInt(opening -> opening.moves().size())
                    .thenComparing(Opening::toString)
                    .thenComparing(opening -> opening.moves().toString()))
            .map(opening -> new Entry(opening, plainWords(opening.name())))
            .toList();

    private OpeningSearch() {}

    static List<Opening> byEco(String code) {
        String start = Blanks.strip(code).toUpperCase(Locale.ROOT);
        return ENTRIES.stream()
                .map(Entry::opening)
                .filter(opening -> opening.eco().startsWith(start))
                .sorted(Comparator.comparing(Opening::eco))
                .toList();
    }

    static List<Opening> byName(String name) {
        String sought = plainWords(name);
        return ENTRIES.stream()
                .filter(entry -> entry.words.contains(sought))
                .sorted(Comparator.<Entry, Boolean>comparing(entry -> !entry.words.equals(sought))
                        .thenComparing(entry -> !entry.words.startsWith(sought)))
                .map(Entry::opening)
                .toList();
    }

    /** One spelling of each word, with a space on both sides. */
    private static String plainWords(String name) {
        String letters = ACCENTS_AND_APOSTROPHES
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .replace("defence", "defense")
                .replace("centre", "center")
                .replace('ø', 'o');
        String words = BETWEEN_WORDS.matcher(" " + letters + " ").replaceAll(" ");
        return SPELT_OUT_UMLAUT.matcher(words).replaceAll("");
    }
}
