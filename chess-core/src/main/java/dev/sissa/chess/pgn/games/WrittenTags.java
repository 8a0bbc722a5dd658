package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.TagLexer;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.input.TokenList;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tags of a game as an immutable map. It finds one value in the game's text, and makes all only if they are listed. */
final class WrittenTags extends AbstractMap<String, String> {
    /** With more tags than this, a hash map is faster than a search. */
    static final int MOST_SEARCHED = 64;

    /** It ends with the last value, so that a map that is kept does not hold the moves and comments. */
    private final String text;

    private final List<String> names;
    private final TokenList values;
    private final String result;

    /** Threads may race to fill it, with equal maps that are wrapped in a final field. */
    private @Nullable Map<String, String> all;

    /** The result replaces the one that was written. */
    WrittenTags(GameTokens game, List<String> names, String result) {
        this.names = names;
        values = game.tagValues;
        int last = values.size() - 1;
        text = last < 0 ? "" : game.text().substring(0, values.start(last) + values.length(last));
        this.result = result;
    }

    @Override
    public @Nullable String get(Object name) {
        if (all != null || names.size() > MOST_SEARCHED) {
            return all().get(name);
        }
        if (TagNames.RESULT.equals(name)) {
            return result;
        }
        int index = names.lastIndexOf(name);
        if (index >= 0) {
            return value(index);
        }
        return name instanceof String missing && TagNames.ROSTER.contains(missing) ? TagNames.unknown(missing) : null;
    }

    @Override
    public boolean containsKey(Object name) {
        return get(name) != null;
    }

    @Override
    public Set<Entry<String, String>> entrySet() {
        return all().entrySet();
    }

    private String value(int index) {
        return TagLexer.unescape(values.text(index, text));
    }

    private Map<String, String> all() {
        Map<String, String> known = all;
        if (known == null) {
            Map<String, String> tags = TagNames.roster();
            for (int i = 0; i < names.size(); i++) {
                tags.put(names.get(i), value(i));
            }
            tags.put(TagNames.RESULT, result);
            known = Collections.unmodifiableMap(tags);
            all = known;
        }
        return known;
    }
}
