package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.live.Termination;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.input.TagNames;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The tags of a {@link PgnGame} or a {@link PgnEntry}, as text and as values. A value is empty if its tag is missing,
 * blank, {@code ?} or {@code -}, or cannot be read for certain; {@link #tag} still has the text.
 *
 * <pre>{@code
 * PgnGame game = PgnGame.parse("[Date \"1972.07.??\"] [WhiteElo \"2785\"] [BlackElo \"?\"] *");
 * System.out.println(game.rating(Color.WHITE) + " " + game.rating(Color.BLACK)); // => OptionalInt[2785] OptionalInt.empty
 * System.out.println(game.date().orElseThrow().year());                          // => OptionalInt[1972]
 * }</pre>
 */
public sealed interface PgnTags permits PgnGame, PgnEntry {
    /**
     * Returns the tags: the seven of the roster, which are always there, and then the others in the order given. A tag
     * that the library reads has its standard case, as {@code WhiteElo} for {@code whiteelo}, unless the game has both
     * with different values. The map does not keep the game's moves or comments in memory.
     */
    Map<String, String> tags();

    /** Returns the text of a tag, if the game has it. A tag that the library reads is found in any case. */
    default Optional<String> tag(String name) {
        String value = tags().get(Objects.requireNonNull(name, "name"));
        return Optional.ofNullable(value != null ? value : tags().get(TagNames.standardName(name)));
    }

    /** Returns a player's rating: WhiteElo or BlackElo. A 0, which programs write for an unrated player, is empty. */
    default OptionalInt rating(Color player) {
        return TagValues.rating(tags(), player);
    }

    /** Returns the Date, as {@link PgnDate#parse} reads it; or UTCDate, if the Date says nothing. */
    default Optional<PgnDate> date() {
        return TagValues.date(tags());
    }

    /**
     * Returns the TimeControl, or the odds of WhiteTimeControl and BlackTimeControl. A broadcast's {@code 90+30} is read as
     * minutes, which it is taken for when the first clock reading is at least 30 times the base time.
     */
    default Optional<TimeControl> timeControl() {
        TimeControl control = TagValues.timeControl(this);
        boolean timed = !control.periods(Color.WHITE).isEmpty()
                || !control.periods(Color.BLACK).isEmpty();
        return timed ? Optional.of(control) : Optional.empty();
    }

    /** Returns the Termination, whether it is one of the standard's or a site's own words. */
    default Optional<Termination> termination() {
        return TagValues.known(tags(), TagNames.TERMINATION).map(Termination::of);
    }
}
