package dev.sissa.chess.pgn;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A game of the input whose moves have not been played yet. That is most of the work of reading, so choose games by
 * their {@link #tags()} and ask only those for their {@link #game()}. An entry stays valid after its reader is closed.
 *
 * <pre>{@code
 * String text = "[White \"Tal\"] 1. e4 * [White \"Smyslov\"] 1. d4 *";
 * try (PgnReader reader = PgnReader.of(new StringReader(text))) {
 *     reader.entries()
 *             .filter(entry -> entry.tags().get("White").equals("Tal"))
 *             .map(PgnEntry::game)
 *             .forEach(game -> System.out.println(game.moves())); // => [e2e4]
 * }
 * }</pre>
 */
public final class PgnEntry {
    private final Draft draft;

    PgnEntry(Draft draft) {
        this.draft = draft;
    }

    /** Returns the number of the game in the input, counted from 1. Bad games count too. */
    public long gameNumber() {
        return draft.number;
    }

    /**
     * Returns the tags, with the roster filled and first. Those of any variant can be read.
     *
     * @throws PgnException if the tags themselves are bad
     */
    public Map<String, String> tags() {
        draft.requireSoundTags();
        return Collections.unmodifiableMap(draft.tags);
    }

    /**
     * Returns the value of a tag, if the game has it.
     *
     * @throws PgnException if the tags themselves are bad
     */
    public Optional<String> tag(String name) {
        return Optional.ofNullable(tags().get(Objects.requireNonNull(name, "name")));
    }

    /**
     * Plays and checks the moves, anew at each call.
     *
     * @throws PgnException if the game is bad
     */
    public PgnGame game() {
        return TreeBuilder.build(draft);
    }
}
