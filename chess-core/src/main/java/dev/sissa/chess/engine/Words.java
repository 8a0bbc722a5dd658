package dev.sissa.chess.engine;

import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** The words of a line of UCI, in which keywords and their values may come in any order, among unknown words. */
record Words(List<String> all) {
    static final Pattern SPACES = Pattern.compile("\\s+");
    static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,18}");

    /** Leaves out the free text that follows the keyword {@code string}. */
    static Words of(String line) {
        List<String> words = List.of(SPACES.split(line, -1));
        return new Words(words.contains("string") ? words.subList(0, words.indexOf("string")) : words);
    }

    String first() {
        return all.isEmpty() ? "" : all.get(0);
    }

    boolean has(String keyword) {
        return all.contains(keyword);
    }

    /** All the words after a keyword; none if it is missing. */
    List<String> following(String keyword) {
        return has(keyword) ? all.subList(all.indexOf(keyword) + 1, all.size()) : List.of();
    }

    /** The word after a keyword, or an empty one. */
    String after(String keyword) {
        return following(keyword).stream().findFirst().orElse("");
    }

    OptionalLong number(String keyword) {
        String word = after(keyword);
        return NUMBER.matcher(word).matches() ? OptionalLong.of(Long.parseLong(word)) : OptionalLong.empty();
    }

    /** The number after a keyword, or {@link SearchLine#NOT_GIVEN} if it is missing or negative. */
    long count(String keyword) {
        return Math.max(number(keyword).orElse(SearchLine.NOT_GIVEN), SearchLine.NOT_GIVEN);
    }
}
